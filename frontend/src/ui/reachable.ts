/** A modal makes the rest of the page inert. What is rendered here moves into the topmost one, and so stays usable. */
export const reachable = document.createElement("div");

export const keepReachable = () =>
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(reachable);

keepReachable();
