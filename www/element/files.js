/** Files and the clipboard, which only JavaScript can reach without a great deal of glue. */

/** @typedef {import("./brickfall.js")._Mount} Mount */

/** A larger file is refused unread. UTF-16 doubles the 32 MB that the parsers allow. */
const LARGEST_FILE = 64e6;

/**
 * Gives a file's text. Rejects with a `RangeError` if it is too large, and with the browser's error if it is unreadable.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readFile(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new RangeError("The file is too large.");
    // Unlike `file.text()`, it honours a UTF-16 byte order mark.
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * Opens what is dropped on `root`, or pasted while it has the focus, and gives the functions that the game calls.
 * @param {HTMLElement} root
 * @param {() => Mount | undefined} mount
 * @param {(text: string) => Promise<unknown>} open Settles once the text is opened or stored, or has been refused.
 */
export function fileServices(root, mount, open) {
  /**
   * Gives whether it opened. If not, the player has been told why.
   * @param {File} file
   */
  async function openFile(file) {
    try {
      // A file that cannot be read is refused as empty.
      await open(await readFile(file).catch((error) => (error instanceof RangeError ? Promise.reject(error) : "")));
      mount()?.focus();
      return true;
    } catch (error) {
      if (error instanceof RangeError) mount()?.refuseFile();
      return false;
    }
  }

  /** @param {FileList | null} list */
  async function openFiles(list) {
    const files = [...(list ?? [])];
    let refused;
    for (const file of files) if (!(await openFile(file))) refused = file;
    // A later success has replaced its notice.
    if (refused && refused !== files.at(-1)) await openFile(refused);
  }

  /**
   * @param {Event} event
   * @param {EventTarget | null} target
   * @param {DataTransfer | null} data
   */
  function receive(event, target, data) {
    if (!data || !(target instanceof Element) || target.matches(".deck input, .number") || !mount()) return;
    event.preventDefault();
    if (data.files.length) openFiles(data.files);
    else mount()?.openText(data.getData("text"));
  }
  root.ondragover = (event) => event.preventDefault();
  root.ondrop = (event) => receive(event, event.target, event.dataTransfer);

  /**
   * A browser may send a paste to the selection or the body, and not to the element that has the focus.
   * @param {ClipboardEvent} event
   */
  const paste = (event) => receive(event, /** @type {ShadowRoot} */ (root.parentNode).activeElement, event.clipboardData);
  window.addEventListener("paste", paste, true);

  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  picker.onclick = (event) => event.stopPropagation();
  picker.onchange = () => {
    openFiles(picker.files);
    picker.remove();
  };

  return {
    stopPasting: () => window.removeEventListener("paste", paste, true),

    pickFile() {
      // The same file as last time would be no change.
      picker.value = "";
      // iOS often fires no `change` on an input that is not in the document.
      root.appendChild(picker).click();
    },

    /**
     * @param {string} name
     * @param {string} text
     */
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(URL.revokeObjectURL, 60_000, href);
    },

    /** @param {string} text */
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        mount()?.copied(true);
      } catch {
        mount()?.copied(false);
      }
    },
  };
}
