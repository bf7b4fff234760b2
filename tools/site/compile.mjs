// Compile zips of Python to bytecode, with the Python that will run them. It halves the start.
//     node compile.mjs PYODIDE_FOLDER ZIP...

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, ...zips] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
const compileZip = pyodide.runPython(`
import importlib.util, io, marshal, zipfile

def compile_zip(data):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data.to_bytes())) as sources, zipfile.ZipFile(out, "w") as made:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            made.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return out.getvalue()

compile_zip
`);
for (const zip of zips) writeFileSync(zip, compileZip(new Uint8Array(readFileSync(zip))).toJs());
