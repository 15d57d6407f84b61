// Installs what the peer tests and the benchmarks run against: everything, or the parts that are named. It starts nothing.
// Each part ends by writing a file that tells the tests that it is whole.
import { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { installNode, installPrograms, installPython, run } from "./install.js";

const LOCAL_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct";

/** @type {(path: string) => string} */
const at = (path) => fileURLToPath(new URL(`../tests/peers/${path}`, import.meta.url));

/** @type {Record<string, () => void>} */
const parts = {
  metrics() {
    installPython(at(".venv"), ["--requirement", at("requirements.txt")]);
    copyFileSync(at("requirements.txt"), at(".venv/requirements.txt"));
  },

  promptfoo() {
    installNode(at(".promptfoo"), { promptfoo: "0.126.0" });
  },

  tally() {
    installPython(at(".tally"), ["evalica==0.4.2", "arena-rank==0.1.1", "krippendorff==0.9.0"]);
    writeFileSync(at(".tally/installed"), "");
  },

  vertex() {
    installNode(at(".vertex"), { "@google-cloud/aiplatform": "6.11.0" });
    installPython(at(".vertex/venv"), ["--no-compile", "--requirement", at("vertex-requirements.txt")]);
    copyFileSync(at("vertex-requirements.txt"), at(".vertex/requirements.txt"));
  },

  llama() {
    if (!existsSync(at(".llama/env/bin/llama-server"))) installPrograms(at(".llama/env"), "llama.cpp=*=cpu*");
    const model = at(".llama/model.gguf");
    if (existsSync(model)) return;
    installPython(at(".llama/venv"), [
      "gguf==0.19.0",
      "huggingface_hub==2.9.0",
      "ml_dtypes==0.7.0",
      "safetensors==0.8.0",
    ]);
    const args = [at("make_gguf.py"), LOCAL_MODEL, `${model}.part`];
    run(at(".llama/venv/bin/python"), args, `${LOCAL_MODEL} could not be fetched and converted.`);
    renameSync(`${model}.part`, model);
  },

  argilla() {
    // Argilla 1.29 runs on no later Python, and OpenSearch 2 on no later Java of long support.
    const programs = ["opensearch=2.19", "openjdk=21", "python=3.10", "redis-server"];
    installPrograms(at(".argilla/programs"), ...programs, "aws-lambda-runtime-interface-emulator");
    // OpenSearch does not start without this folder, which the package lacks.
    mkdirSync(at(".argilla/programs/libexec/opensearch/plugins"), { recursive: true });
    const python = at(".argilla/programs/bin/python");
    installPython(at(".argilla/server"), ["argilla-server[postgresql]==2.8.0", "click<8.2", "datasets<4"], python);
    // The version of the blog post, whose datasets must be readable.
    const first = ["argilla==1.29.1", "argilla-server==1.29.1", "click<8.2", "bcrypt<4.1"];
    installPython(at(".argilla/server-1"), first, python);
    installPython(at(".argilla/lint"), ["cfn-lint"], python);
    writeFileSync(at(".argilla/installed"), "");
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(", ")}.`);
for (const name of chosen) {
  console.log(`Installing ${name}`);
  parts[name]?.();
}
console.log("The peers are installed. Set TASTETEST_DATA to the folder of public data, then: npm run test:peers");
