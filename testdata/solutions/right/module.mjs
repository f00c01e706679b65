// expect: accepted
import fs from "node:fs";
function walk(t) {
  let [n, m, r, c, d] = t, k = 0;
  const g = t.slice(5), R = [-1, 0, 1, 0], C = [0, 1, 0, -1];
  while (g[r*m+c] !== 1) {
    if (g[r*m+c] === 0) { g[r*m+c] = 2; k++; }
    let s = -1;
    for (let i = 0; i < 4 && s < 0; i++) { d = (d+3) % 4; if (g[(r+R[d])*m+c+C[d]] === 0) s = 1; }
    r += s*R[d]; c += s*C[d];
  }
  return k;
}
const nums = s => s.trim().split(/\s+/).map(Number);
console.log(walk(nums(fs.readFileSync(0, "utf8"))));
