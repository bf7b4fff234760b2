// The engine behind `dicepress serve`. A static site has its own file of this name.

export function startEngine() {
  return { ask };
}

/** The server stops work on a message whose `signal` is aborted. */
async function ask(message, signal) {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(message);
    response = await fetch("engine", { method: "POST", headers, body, signal });
  } catch {
    throw new Error("Dicepress is not running. Start it again, and then try again here.");
  }
  if (response.status === 413) throw new Error("Those files are too large together. Remove one.");
  if (!response.ok) throw new Error("Dicepress refused that. Reload the page, or start again.");
  return response.json();
}
