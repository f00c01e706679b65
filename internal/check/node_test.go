package check_test

import (
	"os"
	"path/filepath"
	"testing"
)

const nodeSolver = `
function solve(text, recurse) {
  let [n, m, r, c, d, ...g] = text.trim().split(/\s+/).map(Number), at = r * m + c, count = 0;
  const step = [-m, 1, m, -1];
  function pass() {
    if (g[at] === 1) return false;
    if (g[at] === 0) g[at] = 2, count++;
    const way = [3, 2, 1, 0].map(k => (d + k) % 4).find(w => g[at + step[w]] === 0);
    at += way === undefined ? -step[d] : step[d = way];
    return true;
  }
  const deep = frames => frames > 0 ? deep(frames - 1) + 0 : pass() ? deep(9) : 0;
  if (recurse) deep(0); else while (pass());
  return count;
}
`

// A host that did otherwise than a fresh process would show as a warning.
func TestNodeIsKeptWarmHoweverItReadsAndEnds(t *testing.T) {
	const read = `require("fs").readFileSync(0, "utf8")`
	for name, text := range map[string]string{
		"dev-stdin.js": `console.log(solve(require("fs").readFileSync("/dev/stdin").toString()))`,
		"readline.js": `const lines = [];
			require("readline").createInterface({input: process.stdin, output: process.stdout}).on("line", l => lines.push(l))
				.on("close", () => { console.log(solve(lines.join(" "))); process.exit(); console.log("no more"); })`,
		"closes-early.js": `const lines = [], rl = require("readline").createInterface({input: process.stdin});
			rl.on("line", l => { if (lines.push(l) === parseInt(lines[0]) + 2) { console.log(solve(lines.join(" "))); process.exit(0); } })`,
		"data.js":       `let text = ""; process.stdin.setEncoding("utf8").on("data", s => text += s).on("end", () => process.stdout.write(String(solve(text))))`,
		"globals.js":    `if (typeof total === "undefined") total = 0; total += solve(` + read + `); console.log(total)`,
		"prototypes.js": `const n = solve(` + read + `) + ([].extra ?? 0); Array.prototype.extra = 1; Array.prototype.map = null; console.log(n)`,
		"main.js":       `if (require.main === module) console.log(solve(` + read + `, true))`,
		"module.mjs": `import readline from "node:readline"; import {stdin} from "node:process";
			let text = ""; for await (const line of readline.createInterface({input: stdin})) text += line + " ";
			console.log(solve(text))`,
	} {
		t.Run(name, func(t *testing.T) {
			slow(t)
			path := filepath.Join(t.TempDir(), name)
			if err := os.WriteFile(path, []byte(text+nodeSolver), 0o600); err != nil {
				t.Fatal(err)
			}
			if got := runOne(t, request(path)); gist(got) != "accepted" {
				t.Errorf("got %s: %v", gist(got), got.Warnings)
			}
		})
	}
}
