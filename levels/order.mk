# They are built into the program, and the menu shows them in this order.
BUNDLED_LEVELS = \
	levels/sandbox/playground.json levels/sandbox/ellipse.json levels/sandbox/ramp.json \
	levels/sandbox/star.json levels/sandbox/stadium.json levels/sandbox/sinai.json \
	levels/sandbox/parabola.json levels/sandbox/caustic.json levels/sandbox/galton.json \
	levels/sandbox/cradle.json levels/sandbox/pool.json levels/sandbox/gas.json \
	levels/sandbox/pi.json levels/sandbox/gravity-lab.json levels/sandbox/bowl.json \
	levels/sandbox/marble-run.json levels/sandbox/race.json levels/sandbox/backspin.json \
	levels/sandbox/hourglass.json levels/sandbox/lift.json levels/sandbox/bell.json \
	levels/sandbox/maxwell.json levels/sandbox/mushroom.json levels/sandbox/fibre.json \
	levels/sandbox/lens.json levels/sandbox/prism.json \
	levels/lessons/lesson-vectors.json levels/lessons/lesson-dot-product.json \
	levels/lessons/lesson-flat-wall.json levels/lessons/lesson-slanted-wall.json \
	levels/lessons/lesson-reflection.json levels/lessons/lesson-not-90.json \
	levels/lessons/lesson-one-line.json levels/lessons/lesson-time-of-hit.json \
	levels/lessons/lesson-distance-left.json levels/lessons/lesson-corners.json \
	levels/lessons/lesson-triangles.json levels/lessons/lesson-bank-shot.json \
	levels/lessons/lesson-restitution.json levels/lessons/lesson-gravity.json \
	levels/lessons/lesson-curved-mirrors.json levels/lessons/lesson-momentum.json \
	levels/lessons/lesson-two-discs.json levels/lessons/lesson-grip.json \
	levels/golf/golf-1.json levels/golf/golf-2.json levels/golf/golf-3.json \
	levels/golf/golf-4.json levels/golf/golf-5.json levels/golf/golf-6.json \
	levels/golf/golf-7.json levels/golf/golf-8.json levels/golf/golf-9.json \
	levels/pinball/comet.json levels/pinball/foundry.json \
	levels/pong/pong.json levels/pong/pong-quarry.json \
	levels/arcade/bricks-1.json levels/arcade/bricks-2.json levels/arcade/bricks-3.json \
	levels/arcade/pegs-1.json levels/arcade/pegs-2.json levels/arcade/pegs-3.json \
	levels/puzzle/puzzle-1.json levels/puzzle/puzzle-2.json levels/puzzle/puzzle-3.json \
	levels/puzzle/puzzle-4.json levels/puzzle/puzzle-5.json levels/puzzle/puzzle-6.json \
	levels/puzzle/puzzle-7.json levels/puzzle/puzzle-8.json levels/puzzle/puzzle-9.json \
	levels/puzzle/puzzle-10.json levels/puzzle/puzzle-11.json levels/puzzle/puzzle-12.json \
	levels/puzzle/puzzle-13.json levels/puzzle/puzzle-14.json levels/puzzle/puzzle-15.json \
	levels/puzzle/puzzle-16.json \
	levels/pool/nine-ball.json
