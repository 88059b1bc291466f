// Class lists as spreadsheets save them.
#include <string.h>

#include "problems/roster.h"
#include "support/check.h"

#define BYTES(text) text, sizeof(text) - 1

// The names with | between them, or the complaint; to free().
static char *read_list(const char *bytes, size_t size) {
    Roster roster;
    char *problem = roster_parse(&roster, bytes, size);
    Text names = {0};
    for (size_t i = 0; !problem && i < roster.names.count; i++)
        text_add(&names, "%s%s", i ? "|" : "", roster.names.items[i]);
    roster_free(&roster);
    return problem ? problem : text_take(&names);
}

TEST(every_way_of_saving_a_list_gives_the_same_names) {
    const struct {
        const char *bytes;
        size_t size;
    } lists[] = {
        {BYTES("Zoë A\nB C\n")},
        {BYTES("\xef\xbb\xbfName\r\n Zoë  A \r\n\r\nB\u00a0C")},
        {BYTES("Zoë A\r---\rB C\r")},
        {BYTES("Zo\xeb A\r\nB C\r\n")},
        {BYTES("\xff\xfeZ\0o\0\xeb\0\t\0A\0\r\0\n\0B\0\t\0C\0")},
        {BYTES("Class 7B,,\n,,\nID,Last name,First Name\n1,A,Zoë\n2,C,B\n,,\n")},
        {BYTES("sep=;\nName;Vorname;Note\nA;Zoë;1,5\nC;B;2,5\n")},
        {BYTES("\"Student ID\",\"Student\",\"Notes\"\n1,\"Zoë A\",\"said \"\"hi\"\",\nand "
               "left\"\n2,B C,\n")},
        {BYTES("17,Zoë,A,z@example.org\n18,B,C,b@example.org\n")},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        char *names = read_list(lists[i].bytes, lists[i].size);
        check(strcmp(names, "Zoë A|B C") == 0, "list %zu gave %s", i, names);
        free(names);
    }
}

TEST(odd_lists_are_kept_as_text_or_refused_with_a_reason) {
    const struct {
        const char *bytes;
        size_t size;
        const char *expected;
    } lists[] = {
        {BYTES("\"A, B\"\n=1+1\n\033[2J\n1007\n"), "A, B|=1+1|?[2J|1007"},
        {BYTES("Name\n"), "no names"},
        {BYTES(""), "no names"},
        {BYTES("A\n\"B\nC\n"), "row 2 has a quotation mark"},
        {BYTES("PK\3\4rest"), "spreadsheet's own file"},
        {BYTES("\xc8\xe2\xe0\xed\n"), "which alphabet"},
        {BYTES("A\0B\0"), "which alphabet"},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        char *said = read_list(lists[i].bytes, lists[i].size);
        check(strstr(said, lists[i].expected), "list %zu gave %s", i, said);
        free(said);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_a_list_gives_the_same_names),
        cmocka_unit_test(odd_lists_are_kept_as_text_or_refused_with_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
