#!/bin/sh
# The JSON Schema and 'carom check' accept the same levels, by an independent validator.
for python in python3 /usr/bin/python3; do
    if "$python" -c 'import jsonschema' 2>/dev/null; then
        exec "$python" "$SOURCE_DIR/tests/levels/agree.py" carom-level.schema.json
    fi
done
echo "skipped: Python's jsonschema is not installed"
exit 77
