// `npm start` runs the demo, and `npm start -- COMMAND` any other command.
import { relative } from "node:path";

const checkout = process.cwd();
// npm runs scripts in the package's folder, but paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? checkout);
// The commands that tastetest suggests must work for someone who does not have it on their path.
process.env.TASTETEST_COMMAND ??= relative(checkout, ".").startsWith("..")
  ? `npm start --prefix ${JSON.stringify(checkout)} --`
  : "npm start --";
if (process.argv.length === 2) process.argv.push("demo");
await import(new URL("../dist/cli.js", import.meta.url).href);
