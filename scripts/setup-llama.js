// Installs llama.cpp from conda-forge and a small instruct model, which the peer tests call as a real server and model.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct";
const CONVERTER_NEEDS = ["gguf==0.19.0", "huggingface_hub==2.9.0", "ml_dtypes==0.7.0", "safetensors==0.8.0"];

const peers = fileURLToPath(new URL("../tests/peers", import.meta.url));
const server = join(peers, ".llama/env");
const venv = join(peers, ".llama/venv");
const model = join(peers, ".llama/model.gguf");
const python = join(venv, "bin/python");

/** @type {[string, string[], string][]} The command, its arguments, and what to say if it fails. */
const installServer = [
  [
    "micromamba",
    ["create", "--yes", "--quiet", "--prefix", server, "--channel", "conda-forge", "llama.cpp=*=cpu*"],
    "micromamba is needed to install llama.cpp: https://mamba.readthedocs.io",
  ],
];
/** @type {[string, string[], string][]} */
const installModel = [
  ["python3", ["-m", "venv", venv], "Python 3.10 or later is needed, with its venv module."],
  [python, ["-m", "pip", "install", "--quiet", ...CONVERTER_NEEDS], "pip failed; its message is above."],
  [python, [join(peers, "make_gguf.py"), MODEL, `${model}.part`], `${MODEL} could not be fetched and converted.`],
];

mkdirSync(join(peers, ".llama"), { recursive: true });
const hasModel = existsSync(model);
const steps = [
  ...(existsSync(join(server, "bin/llama-server")) ? [] : installServer),
  ...(hasModel ? [] : installModel),
];
for (const [command, args, advice] of steps) {
  if (spawnSync(command, args, { stdio: "inherit" }).status === 0) continue;
  console.error(advice);
  process.exit(1);
}
if (!hasModel) renameSync(`${model}.part`, model);
console.log(`llama.cpp and ${MODEL} are installed.`);
