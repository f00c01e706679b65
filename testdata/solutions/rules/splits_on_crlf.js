// expect: runtime-error dies-reading
const text = require('fs').readFileSync(0, 'utf8').trim().split('\r\n'); // but the judge's lines end in \n
const nums = (i) => text[i].split(' ').map(Number);
const [rows] = nums(0);
let [y, x, face] = nums(1);
const floor = Array.from({ length: rows }, (_, i) => nums(i + 2));
const STEP = [[-1, 0], [0, 1], [1, 0], [0, -1]];
let total = 0;
for (;;) {
  if (floor[y][x] === 0) { floor[y][x] = 2; total++; }
  const f = [3, 2, 1, 0].map((k) => (face + k) % 4).find((f) => floor[y + STEP[f][0]][x + STEP[f][1]] === 0);
  if (f !== undefined) { face = f; y += STEP[f][0]; x += STEP[f][1]; continue; }
  y -= STEP[face][0]; x -= STEP[face][1];
  if (floor[y][x] === 1) break;
}
console.log(total);
