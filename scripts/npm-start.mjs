// npm runs a script in the package's folder, but file names are meant from where the user is.

process.chdir(process.env.INIT_CWD ?? ".");
await import("./start.mjs");
