// expect: wrong-answer extra-output; breaks count
const [rows, cols, y0, x0, f0, ...flat] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const floor = Array.from({ length: rows }, (_, i) => flat.slice(i * cols, (i + 1) * cols));
const STEP = [[-1, 0], [0, 1], [1, 0], [0, -1]];
function run(y, x, face, total) {
  console.log('at', y, x); // BUG: a debug print
  if (floor[y][x] === 0) { floor[y][x] = 2; total++; }
  for (let k = 1; k <= 4; k++) {
    const f = (face + 4 - k) % 4;
    if (floor[y + STEP[f][0]][x + STEP[f][1]] === 0) {
      run(y + STEP[f][0], x + STEP[f][1], f, total); // BUG: the result is dropped
      return;
    }
  }
  if (floor[y - STEP[face][0]][x - STEP[face][1]] === 1) return total;
  return run(y - STEP[face][0], x - STEP[face][1], face, total);
}
console.log(run(y0, x0, f0, 0));
