// Runs one of many drafts of a JavaScript program, as drafts.go describes.
"use strict";

const [number, area] = require("node:fs").readFileSync("cleanroom-draft", "utf8").split(" ").map(Number);
let left = 40000 + 10 * area * area; // enough to search the room at each step

function tick() {
  if (left-- <= 0) process.exit(1);
}

/** @param {string[]} drafts */
exports.run = drafts => new Function("require", "module", "exports", "__dirname", "__filename", "cleanroom_tick", drafts[number])(
  require, module, exports, __dirname, __filename, tick);
