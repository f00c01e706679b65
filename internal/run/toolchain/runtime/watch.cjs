// Logs the subscripts of a watched JavaScript program, as source.Compiled describes.
"use strict";

const {openSync, readFileSync, writeSync} = require("node:fs");

const log = openSync("cleanroom-watch.log", "w");
let left = Number(readFileSync("cleanroom-watch.bound", "utf8"));

/**
 * Writes a line at once, since the next access may be the last.
 * @template T
 * @param {number} site
 * @param {T} key
 * @returns {T}
 */
function cleanroomAt(site, key) {
  if (left-- <= 0) process.kill(process.pid, "SIGKILL");
  const shown = typeof key === "number" || typeof key === "string" || Array.isArray(key) ? String(key) : "";
  writeSync(log, `${site} ${shown.slice(0, 40).replaceAll("\n", " ")}\n`);
  return key;
}

Object.assign(globalThis, {cleanroomAt});
