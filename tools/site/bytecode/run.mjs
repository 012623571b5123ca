// Runs a Python program in Pyodide, with a folder as its working directory.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, program] = process.argv.slice(2);
// A fixed hash seed keeps the bytecode the same from build to build. Tracebacks keep their lines, not their columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/folder", folder);
pyodide.FS.chdir("/folder");
try {
  pyodide.runPython(readFileSync(program, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
