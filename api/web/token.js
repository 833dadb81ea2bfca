// The token that the server wants, and the dialog that asks for it.
import { byId, part } from "./dom.js";
import { recall, remember } from "./storage.js";
import { state, update } from "./store.js";

update({ token: recall("token") });

/** @type {Promise<boolean> | undefined} The open dialog, which all waiting requests share. */
let asking;

/** @param {boolean} wasRefused */
async function showDialog(wasRefused) {
  const dialog = byId("token-dialog", HTMLDialogElement);
  const field = byId("token", HTMLInputElement);
  const [title, hint] = state.server.student_tries
    ? ["Enter your class's token", "Your teacher gives this token to the whole class."]
    : [
        "This needs the teacher's token",
        "This server has no token for students. If you are the teacher, enter the server's SOLVERD_TOKEN.",
      ];
  part("token-title").textContent = title;
  part("token-hint").textContent = wasRefused ? `That token was refused. ${hint}` : hint;
  field.value = dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (!dialog.returnValue) return false;
  update({ token: field.value.trim() });
  remember("token", state.token);
  return true;
}

/**
 * Resolves to whether the user has given a token.
 * @param {boolean} wasRefused whether the server has refused the present token
 */
export const askForToken = (wasRefused) =>
  (asking ??= showDialog(wasRefused).finally(() => (asking = undefined)));
