// Runs a JavaScript program once for each request, in this process. The protocol
// is described at sandbox.Command. The arguments are the file and its kind of module.
//
// A run is over when the event loop is empty. Whatever it has changed in the
// objects that all runs share is then put back.
"use strict";

const fs = require("node:fs");
const Module = require("node:module");
const {resolve} = require("node:path");
const {Readable} = require("node:stream");
const {pathToFileURL} = require("node:url");

const REQUEST = 3, ANSWER = 4;
const file = resolve(process.argv[2]), isModule = process.argv[3] === "module";
const {readFileSync, readSync, writeSync} = fs;
const {getOwnPropertyDescriptor, defineProperty, deleteProperty, ownKeys} = Reflect;
const {is} = Object;
const reallyExit = process.exit.bind(process);

/** Thrown by process.exit. Whatever runs afterwards goes unheard. */
const EXIT = Symbol("process.exit");
let exited = false, status = 0, runs = 0;
/** @type {Readable | undefined} */
let stdin;

/** @param {string | number | null | undefined} code */
function end(code) {
  if (!exited) status = Number(code ?? 0);
  exited = true;
  stdin?.destroy();
}

process.argv.splice(1, 3, file);
process.exit = code => {
  end(code ?? process.exitCode);
  throw EXIT;
};
defineProperty(process, "stdin", {
  configurable: true,
  get: () => stdin ??= Object.assign(new Readable({
    read() {
      setImmediate(() => {
        this.push(readFileSync(0));
        this.push(null);
      });
    },
  }), {fd: 0}),
});
for (const stream of [process.stdout, process.stderr]) {
  const write = stream.write.bind(stream);
  Object.assign(stream, {write: (/** @type {Parameters<typeof write>} */ ...args) => exited || write(...args)});
}
Object.assign(fs, {writeSync: (/** @type {Parameters<typeof writeSync>} */ ...args) => exited ? 0 : writeSync(...args)});

/** @param {unknown} error */
function die(error) {
  if (!exited) console.error(error);
  end(1);
}

/**
 * Returns what puts an object's own properties back as they are now.
 * @param {object} object
 * @returns {() => void}
 */
function remember(object) {
  const keys = ownKeys(object);
  const saved = keys.map(key => /** @type {PropertyDescriptor} */ (getOwnPropertyDescriptor(object, key)));
  // The loops are plain, since the program may have changed the methods of arrays.
  return () => {
    for (let i = 0; i < keys.length; i++) {
      const now = getOwnPropertyDescriptor(object, keys[i]);
      if (!now || !is(now.value, saved[i].value) || now.get !== saved[i].get) defineProperty(object, keys[i], saved[i]);
    }
    const all = ownKeys(object);
    for (let i = 0; all.length > keys.length && i < all.length; i++) {
      if (!keys.includes(all[i])) deleteProperty(object, all[i]);
    }
  };
}

const kinds = [Array, Object, Function, String, Number, Boolean, Map, Set, RegExp, Promise];
const restorers = [
  ...kinds.map(kind => kind.prototype), ...kinds, globalThis, Math, JSON, console, fs, require("node:readline"), process.stdout,
].map(remember);
const {exit} = process;

/** Answers for the last run, if there was one, and starts the next. */
function serve() {
  end(process.exitCode);
  for (let i = 0; i < restorers.length; i++) restorers[i]();
  const fit = runs < 2000; // a module can never be unloaded
  writeSync(ANSWER, Buffer.from([status, Number(fit)]));
  if (readSync(REQUEST, Buffer.alloc(1)) === 0) reallyExit(0);

  [exited, status, stdin, process.exitCode, process.exit] = [false, 0, undefined, undefined, exit];
  for (const event of ["exit", "beforeExit", "uncaughtException"]) process.removeAllListeners(event);
  process.on("uncaughtException", die).on("beforeExit", serve);
  runs++;
  setImmediate(() => {
    if (isModule) {
      Module.syncBuiltinESMExports();
      import(`${pathToFileURL(file)}?${runs}`).catch(die);
    } else {
      delete require.cache[file];
      Reflect.get(Module, "_load")(file, null, true); // as the main module
    }
  });
}

serve();
