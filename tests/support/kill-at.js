// Loaded before the command by `killAt`, so that a crash comes at a known point and not when a timer happens to fire.
// Kysely is inside the bundle, but it freezes each query that it has compiled.
const { freeze } = Object;
Object.freeze = (value) => {
  if (value?.parameters && value.sql?.startsWith(process.env.KILL_AT)) process.kill(process.pid, "SIGKILL");
  return freeze(value);
};
