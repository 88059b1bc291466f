carom_SOURCES = \
	src/cli/check.c src/cli/command.c src/cli/command.h src/cli/daily.c src/cli/draw.c \
	src/cli/edit.c src/cli/graphics.c src/cli/graphics.h src/cli/import.c src/cli/list.c \
	src/cli/main.c src/cli/measure.c src/cli/mesh.c src/cli/play.c src/cli/plot.c \
	src/cli/practice.c src/cli/problems.c src/cli/progress.c src/cli/progress_line.c \
	src/cli/progress_line.h src/cli/solve.c src/cli/teach.c src/cli/topics.h src/cli/trace.c \
	src/cli/trace_format.c src/cli/trace_format.h src/cli/trace_rules.c src/cli/trace_rules.h \
	src/cli/verify.c

libinternal_a_SOURCES = \
	src/algebra/expression.c src/algebra/expression.h src/algebra/notation.c \
	src/algebra/notation.h src/algebra/value.h \
	src/base/array.h src/base/ascii.h src/base/clock.h src/base/file.c src/base/file.h \
	src/base/lanes.h src/base/memory.c src/base/memory.h src/base/random.h src/base/reporter.h \
	src/base/text.c src/base/text.h src/base/watch.c src/base/watch.h \
	src/check/flat.c src/check/flat.h src/check/goals.c src/check/inspect.h src/check/leaks.c \
	src/check/lesson.c src/check/load.c src/check/load.h src/check/meshing.c \
	src/check/open_room.c src/check/rooms.c src/check/rooms.h src/check/starts.c \
	src/check/strays.c src/check/tee.c src/check/tee.h src/check/variant.c src/check/variant.h \
	src/check/warnings.c src/check/warnings.h \
	src/draw/canvas.c src/draw/canvas.h src/draw/canvas_pen.c src/draw/color.c \
	src/draw/color.h src/draw/decorations.c src/draw/decorations.h src/draw/digest.h \
	src/draw/figure.c src/draw/figure.h src/draw/film.c src/draw/film.h src/draw/ink.h \
	src/draw/palette.c src/draw/palette.h src/draw/paper.h src/draw/pen.h src/draw/picture.c \
	src/draw/picture.h src/draw/scene.h src/draw/trail.c src/draw/trail.h src/draw/view.c \
	src/draw/view.h \
	src/draw/paint/ascii.c src/draw/paint/ball.c src/draw/paint/ball.h src/draw/paint/blocks.c \
	src/draw/paint/blocks.h src/draw/paint/cells.c src/draw/paint/cells.h \
	src/draw/paint/image.c src/draw/paint/image.h src/draw/paint/scan.c src/draw/paint/scan.h \
	src/draw/paint/smooth.c src/draw/paint/smooth.h src/draw/paint/source.h \
	src/draw/paint/texture.c src/draw/paint/texture.h \
	src/draw/paper/device.h src/draw/paper/gif.c src/draw/paper/gif.h \
	src/draw/paper/lettering.c src/draw/paper/lettering.h src/draw/paper/paper.c \
	src/draw/paper/surface.c src/draw/paper/svg.c \
	src/draw/pen/label.c src/draw/pen/label.h src/draw/pen/marks.c src/draw/pen/marks.h \
	src/draw/pen/pen.c \
	src/draw/plot/plot.c src/draw/plot/plot.h \
	src/draw/scene/balls.c src/draw/scene/bounce.c src/draw/scene/floor.c \
	src/draw/scene/floor.h src/draw/scene/foresight.c src/draw/scene/level.c \
	src/draw/scene/mesh.c src/draw/scene/movers.c src/draw/scene/scenery.h \
	src/draw/teach/diagram.c src/draw/teach/diagram.h src/draw/teach/grid.c \
	src/draw/teach/grid.h src/draw/teach/handout.c src/draw/teach/handout.h \
	src/draw/teach/hit_diagram.c src/draw/teach/level_diagram.c src/draw/teach/mark.c \
	src/draw/teach/mark.h src/draw/teach/mesh_diagram.c src/draw/teach/naive_diagram.c \
	src/draw/teach/notes.c src/draw/teach/notes.h src/draw/teach/problem_diagram.c \
	src/draw/teach/problem_diagram.h src/draw/teach/reflection.h \
	src/draw/teach/reflection_arrows.c src/draw/teach/reflection_diagram.c \
	src/draw/teach/reflection_places.c src/draw/teach/reflection_stages.c \
	src/draw/teach/reflection_words.c src/draw/teach/refraction_diagram.c \
	src/draw/teach/sheet.c src/draw/teach/sheet.h src/draw/teach/sketch.c \
	src/draw/teach/sketch.h src/draw/teach/unfold_diagram.c \
	src/edit/arrange.c src/edit/arrange.h src/edit/curve.c src/edit/curve.h src/edit/draft.c \
	src/edit/draft.h src/edit/grid.c src/edit/grid.h src/edit/handle.c src/edit/handle.h \
	src/edit/history.c src/edit/history.h src/edit/pick.c src/edit/pick.h src/edit/piece.c \
	src/edit/piece.h src/edit/property.c src/edit/property.h src/edit/recovery.c \
	src/edit/recovery.h src/edit/repeat.c src/edit/repeat.h src/edit/reshape.c \
	src/edit/reshape.h src/edit/selection.c src/edit/selection.h src/edit/snap.c \
	src/edit/snap.h src/edit/store.c src/edit/store.h src/edit/text_editor.c \
	src/edit/text_editor.h src/edit/transform.c src/edit/transform.h \
	src/game/feedback.c src/game/feedback.h src/game/medals.c src/game/medals.h \
	src/game/paddle.c src/game/paddle.h src/game/recent_events.c src/game/recent_events.h \
	src/game/referee.c src/game/referee.h src/game/sandbox.c src/game/sandbox.h \
	src/game/scores.c src/game/scores.h src/game/side.h src/game/timeline.c \
	src/game/timeline.h \
	src/game/arcade/arcade.c src/game/arcade/arcade.h src/game/arcade/firing.c \
	src/game/arcade/firing.h src/game/arcade/pieces.c src/game/arcade/pieces.h \
	src/game/arcade/state.h \
	src/game/golf/architect.c src/game/golf/architect.h src/game/golf/course.c \
	src/game/golf/course.h src/game/golf/golf.c src/game/golf/golf.h src/game/golf/obstacles.c \
	src/game/golf/obstacles.h src/game/golf/round.c src/game/golf/round.h \
	src/game/golf/route.c src/game/golf/route.h src/game/golf/search.c src/game/golf/search.h \
	src/game/pinball/missions.c src/game/pinball/missions.h src/game/pinball/pinball.c \
	src/game/pinball/pinball.h src/game/pinball/playfield.c src/game/pinball/playfield.h \
	src/game/pinball/shots.c src/game/pinball/shots.h src/game/pinball/stuck.c \
	src/game/pinball/stuck.h src/game/pinball/table.c src/game/pinball/table.h \
	src/game/pong/computer.c src/game/pong/computer.h src/game/pong/pong.c \
	src/game/pong/pong.h src/game/pong/state.h \
	src/game/pool/computer.c src/game/pool/computer.h src/game/pool/pool.c \
	src/game/pool/pool.h \
	src/game/puzzle/attempt.c src/game/puzzle/attempt.h src/game/puzzle/puzzle.c \
	src/game/puzzle/puzzle.h src/game/puzzle/search.c src/game/puzzle/search.h \
	src/game/workshop/snapshot.c src/game/workshop/snapshot.h src/game/workshop/stage.c \
	src/game/workshop/stage.h src/game/workshop/workshop.c src/game/workshop/workshop.h \
	src/geom/affine.h src/geom/box.h src/geom/chord.h src/geom/curve.c src/geom/curve.h \
	src/geom/ellipse.h src/geom/outline.h src/geom/path.c src/geom/path.h src/geom/polygon.h \
	src/geom/polynomial.c src/geom/polynomial.h src/geom/predicates.c src/geom/predicates.h \
	src/geom/reflect.h src/geom/vec.h \
	src/import/compose.c src/import/compose.h src/import/contour.c src/import/contour.h \
	src/import/geojson.c src/import/geojson.h src/import/import.c src/import/import.h \
	src/import/json_source.c src/import/json_source.h src/import/maze.c src/import/maze.h \
	src/import/merge.c src/import/merge.h src/import/options.h src/import/projection.c \
	src/import/projection.h src/import/sketch.c src/import/sketch.h src/import/start.c \
	src/import/start.h src/import/straighten.c src/import/straighten.h src/import/tiling.c \
	src/import/tiling.h src/import/traits.c src/import/traits.h src/import/unpack.c \
	src/import/unpack.h src/import/winding.c src/import/winding.h src/import/xml.c \
	src/import/xml.h \
	src/import/svg/color.c src/import/svg/color.h src/import/svg/css.c src/import/svg/css.h \
	src/import/svg/drawing.c src/import/svg/drawing.h src/import/svg/frame.c \
	src/import/svg/paint.c src/import/svg/shapes.c src/import/svg/svg.c src/import/svg/svg.h \
	src/import/svg/values.c src/import/svg/values.h \
	src/import/tiled/chunk.c src/import/tiled/chunk.h src/import/tiled/files.c \
	src/import/tiled/files.h src/import/tiled/layout.c src/import/tiled/layout.h \
	src/import/tiled/map.c src/import/tiled/map.h src/import/tiled/objects.c \
	src/import/tiled/shape.c src/import/tiled/shape.h src/import/tiled/terrain.c \
	src/import/tiled/terrain.h src/import/tiled/tiled.h src/import/tiled/tiles.c \
	src/import/tiled/tileset.c src/import/tiled/tileset.h src/import/tiled/tmx.c \
	src/import/tiled/tmx.h src/import/tiled/values.c src/import/tiled/values.h \
	src/lab/batches.c src/lab/batches.h src/lab/boundary.c src/lab/boundary.h src/lab/chart.c \
	src/lab/chart.h src/lab/enclosure.c src/lab/enclosure.h src/lab/energy.h src/lab/measure.c \
	src/lab/measure.h src/lab/recorder.c src/lab/recorder.h src/lab/recorder_chart.c \
	src/lab/records.h src/lab/speeds.c src/lab/speeds.h src/lab/tangent.c src/lab/tangent.h \
	src/level/bundled.c src/level/bundled.h src/level/constraint.c src/level/constraint.h \
	src/level/document.c src/level/document.h src/level/field.c src/level/field.h \
	src/level/finding.c src/level/finding.h src/level/foreign.c src/level/foreign.h \
	src/level/json.c src/level/json.h src/level/json_parse.c src/level/json_parse.h \
	src/level/json_schema.c src/level/kind.h src/level/kinds.h src/level/lazy_json.c \
	src/level/lazy_json.h src/level/lesson.h src/level/lesson_fields.c src/level/level.c \
	src/level/level.h src/level/level_fields.c src/level/object_fields.c src/level/origin.c \
	src/level/outline_fields.c src/level/outline_fields.h src/level/own.c src/level/own.h \
	src/level/place.c src/level/plot.h src/level/plot_fields.c src/level/quantity.c \
	src/level/quantity.h src/level/read.c src/level/read.h src/level/reader.c \
	src/level/reader.h src/level/reference.c src/level/reference.h src/level/report.c \
	src/level/role_fields.c src/level/role_fields.h src/level/roles.c src/level/roles.h \
	src/level/settings.c src/level/settings.h src/level/shape.c src/level/shape.h \
	src/level/syntax.c src/level/syntax.h src/level/tint.c src/level/tint.h src/level/token.c \
	src/level/token.h src/level/value.c src/level/value.h src/level/world.c src/level/world.h \
	src/level/writer.c src/level/writer.h \
	src/level/expand/clearance.c src/level/expand/clearance.h src/level/expand/expand.c \
	src/level/expand/expand.h src/level/expand/figure.c src/level/expand/figure.h \
	src/level/expand/motion.c src/level/expand/motion.h src/level/expand/recipe.c \
	src/level/expand/recipe.h src/level/expand/scatter.c src/level/expand/scatter.h \
	src/level/expand/tracing.c src/level/expand/tracing.h \
	src/level/games/arcade.h src/level/games/arcade_fields.c src/level/games/bricks.c \
	src/level/games/bricks.h src/level/games/golf.h src/level/games/golf_fields.c \
	src/level/games/one_ball.c src/level/games/one_ball.h src/level/games/pinball.h \
	src/level/games/pinball_fields.c src/level/games/pong.h src/level/games/pong_fields.c \
	src/level/games/pool.h src/level/games/pool_fields.c src/level/games/puzzle.h \
	src/level/games/puzzle_fields.c \
	src/level/path/biarc.c src/level/path/biarc.h src/level/path/geometry.c \
	src/level/path/path_data.h src/level/path/text.c \
	src/library/carom.h src/library/handle.h src/library/motion.c src/library/worlds.c \
	src/mesh/build.c src/mesh/builder.h src/mesh/cavity.c src/mesh/insert.c src/mesh/join.c \
	src/mesh/locate.c src/mesh/mesh.h src/mesh/order.c src/mesh/segments.c \
	src/mesh/triangles.c \
	src/problems/problem.c src/problems/problem.h src/problems/recipe.c src/problems/recipe.h \
	src/problems/roster.c src/problems/roster.h src/problems/setting.c src/problems/setting.h \
	src/progress/coach.c src/progress/coach.h src/progress/journal.c src/progress/journal.h \
	src/progress/report.c src/progress/report.h src/progress/syllabus.c \
	src/progress/syllabus.h src/progress/transcript.c src/progress/transcript.h \
	src/sim/carry.c src/sim/carry.h src/sim/change.c src/sim/definitions.h src/sim/event.h \
	src/sim/look.c src/sim/scratch.h src/sim/sim.c src/sim/sim.h src/sim/state.h \
	src/sim/tolerances.h src/sim/world.h \
	src/sim/ball/body.h src/sim/ball/curving.c src/sim/ball/leg.c src/sim/ball/record.c \
	src/sim/ball/refract.c src/sim/ball/slide.c src/sim/ball/slide.h src/sim/ball/start.c \
	src/sim/ball/support.c src/sim/ball/touch.c \
	src/sim/contact/contact.h src/sim/contact/gather.c src/sim/contact/gather.h \
	src/sim/contact/impact.c src/sim/contact/impact.h src/sim/contact/prune.c \
	src/sim/contact/solver.c src/sim/contact/solver.h \
	src/sim/crowd/cluster.c src/sim/crowd/cluster.h src/sim/crowd/cluster_state.h \
	src/sim/crowd/collide.c src/sim/crowd/collide.h src/sim/crowd/encounter.c \
	src/sim/crowd/encounter.h src/sim/crowd/grid.c src/sim/crowd/grid.h \
	src/sim/crowd/islands.c src/sim/crowd/lattice.c src/sim/crowd/lattice.h \
	src/sim/crowd/links.c src/sim/crowd/press.c src/sim/crowd/ride.c src/sim/crowd/stepper.c \
	src/sim/crowd/stepper.h src/sim/crowd/tick.c \
	src/sim/movers/approach.c src/sim/movers/drive.c src/sim/movers/mover.h \
	src/sim/movers/squeeze.c \
	src/sim/run/crossing.c src/sim/run/crossing.h src/sim/run/invariants.h src/sim/run/queue.c \
	src/sim/run/queue.h src/sim/run/restart.c src/sim/run/restart.h src/sim/run/schedule.c \
	src/sim/run/schedule.h src/sim/run/turn.c src/sim/run/turn.h \
	src/sim/search/curve.c src/sim/search/curve.h src/sim/search/disc.c \
	src/sim/search/distance.c src/sim/search/distance.h src/sim/search/edge.h \
	src/sim/search/flood.c src/sim/search/flood.h src/sim/search/shape.c \
	src/sim/search/stride.h src/sim/search/sweep.c src/sim/search/sweep.h \
	src/sim/search/vertex.c src/sim/search/walk.c src/sim/search/walk.h \
	src/sim/shortcuts/batch.c src/sim/shortcuts/batch.h src/sim/shortcuts/disc_cast.c \
	src/sim/shortcuts/disc_cast.h src/sim/shortcuts/fast_forward.c src/sim/shortcuts/gas.c \
	src/sim/shortcuts/gas.h src/sim/shortcuts/point_cast.h src/sim/shortcuts/portal.c \
	src/sim/shortcuts/portal.h src/sim/shortcuts/shortcuts.h src/sim/shortcuts/sieve.c \
	src/sim/shortcuts/sieve.h \
	src/sim/world/build.c src/sim/world/cover.c src/sim/world/cut.c src/sim/world/cut.h \
	src/sim/world/data.h src/sim/world/ranges.c src/sim/world/ranges.h src/sim/world/strip.h \
	src/sim/world/zones.c \
	src/study/bounce.c src/study/bounce.h src/study/facts.c src/study/facts.h \
	src/study/guess.c src/study/guess.h src/study/hit.c src/study/hit.h src/study/method.c \
	src/study/method.h src/study/mistake.c src/study/mistake.h src/study/naive.c \
	src/study/naive.h src/study/paths.c src/study/paths.h src/study/survey.c \
	src/study/survey.h src/study/unfold.c src/study/unfold.h src/study/working.c \
	src/study/working.h \
	src/term/abilities.c src/term/abilities.h src/term/display.c src/term/display.h \
	src/term/graphics.h src/term/input.c src/term/input.h src/term/link.c src/term/link.h \
	src/term/look.c src/term/look.h src/term/output.c src/term/output.h src/term/setup.c \
	src/term/setup.h src/term/signals.c src/term/signals.h src/term/terminal.c \
	src/term/terminal.h \
	src/term/pixels/kitty.c src/term/pixels/kitty.h src/term/pixels/pane.c \
	src/term/pixels/pane.h src/term/pixels/pixels.c src/term/pixels/pixels.h \
	src/term/pixels/sixel.c src/term/pixels/sixel.h \
	src/ui/app.c src/ui/app.h src/ui/autorepeat.c src/ui/autorepeat.h src/ui/help.c \
	src/ui/help.h src/ui/keys.c src/ui/keys.h src/ui/kinds.c src/ui/panel.c src/ui/panel.h \
	src/ui/prompt.c src/ui/prompt.h src/ui/screen.h src/ui/screens.h \
	src/ui/editor/adjust.c src/ui/editor/arranging.c src/ui/editor/cursor.c \
	src/ui/editor/editor.c src/ui/editor/editor.h src/ui/editor/files.c src/ui/editor/lists.c \
	src/ui/editor/map.c src/ui/editor/marks.c src/ui/editor/mouse.c src/ui/editor/picture.c \
	src/ui/editor/rows.c src/ui/editor/rows.h src/ui/editor/tools.c \
	src/ui/games/arcade.c src/ui/games/backglass.c src/ui/games/backglass.h \
	src/ui/games/digits.c src/ui/games/digits.h src/ui/games/game.c src/ui/games/game.h \
	src/ui/games/golf.c src/ui/games/golf.h src/ui/games/golf_round.c src/ui/games/inserts.c \
	src/ui/games/inserts.h src/ui/games/pinball.c src/ui/games/pong.c src/ui/games/pool.c \
	src/ui/games/pool.h src/ui/games/pool_picture.c src/ui/games/puzzle.c \
	src/ui/games/puzzle.h src/ui/games/puzzle_picture.c src/ui/games/record.c \
	src/ui/games/record.h src/ui/games/results.c src/ui/games/results.h src/ui/games/rivals.c \
	src/ui/games/rivals.h src/ui/games/scorecard.c src/ui/games/scorecard.h \
	src/ui/menu/menu.c src/ui/menu/preview.c src/ui/menu/preview.h src/ui/menu/shelf.c \
	src/ui/menu/shelf.h \
	src/ui/play/arrangement.c src/ui/play/camera.c src/ui/play/feedback.c src/ui/play/field.c \
	src/ui/play/live_plot.c src/ui/play/parts.h src/ui/play/play.h src/ui/play/playback.c \
	src/ui/play/readout.c src/ui/play/screen.c \
	src/ui/sandbox/sandbox.c src/ui/sandbox/sandbox.h src/ui/sandbox/saving.c \
	src/ui/sandbox/settings.c src/ui/sandbox/tools.c \
	src/ui/teach/board.c src/ui/teach/board.h src/ui/teach/course.c \
	src/ui/teach/diagram_screen.c src/ui/teach/lesson.c src/ui/teach/lesson_step.c \
	src/ui/teach/lesson_step.h src/ui/teach/practice.c src/ui/teach/question.c \
	src/ui/teach/question.h src/ui/teach/teach.h \
	src/verify/child.c src/verify/child.h src/verify/collide.c src/verify/exhibit.c \
	src/verify/exhibit.h src/verify/hit.c src/verify/reflect.c src/verify/step.c \
	src/verify/task.c src/verify/task.h src/verify/trial.c src/verify/trial.h
