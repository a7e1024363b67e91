// Does for jest what the bundler does for an import `with { type: "text" }`.
module.exports = { process: (text) => ({ code: `module.exports = ${JSON.stringify(text)};` }) };
