/** A guest's key. It is their only proof, so the browser keeps it when the tab is closed. */

const NAME = `chudadi ${location.pathname} guest`;

let inMemory = "";

export function keptKey() {
  try {
    return localStorage.getItem(NAME) ?? inMemory;
  } catch {
    return inMemory;
  }
}

/** It is made here, so that an answer which is lost or sent twice seats no second guest. */
export function ownKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  inMemory = keptKey() || [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    localStorage.setItem(NAME, inMemory);
  } catch {
    // Then it lasts as long as the tab's session.
  }
  return inMemory;
}
