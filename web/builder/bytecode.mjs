// node bytecode.mjs SOURCE TARGET [SOURCE TARGET ...]: see bytecode.py.

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// With no columns in its tracebacks, bytecode is an eighth smaller.
const env = { PYTHONHASHSEED: "0", PYTHONWARNINGS: "ignore", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
const paths = process.argv.slice(2);
while (paths.length) {
  const [source, target] = paths.splice(0, 2);
  const data = pyodide.toPy(new Uint8Array(readFileSync(source)));
  writeFileSync(`${target}.partial`, pyodide.globals.get("precompiled")(data).toJs());
  renameSync(`${target}.partial`, target);
}
