/** Files and the clipboard, which only JavaScript can reach without a great deal of glue. */

/** @typedef {import("./brickfall.js")._Mount} Mount */

/** A larger file is refused unread. UTF-16 doubles the 32 MB that the parsers allow. */
const LARGEST_FILE = 64e6;

/**
 * Opens what is dropped or pasted on `root`, and gives the functions that the game calls.
 * @param {HTMLElement} root
 * @param {() => Mount | undefined} mount
 */
export function fileServices(root, mount) {
  /** @param {File} file */
  const openFile = (file) => {
    if (file.size > LARGEST_FILE) return mount()?.refuseFile();
    // Unlike `file.text()`, it honours a UTF-16 byte order mark. A file that cannot be read is refused as empty.
    const reader = new FileReader();
    reader.onloadend = () => mount()?.openText(String(reader.result ?? ""));
    reader.readAsText(file);
  };

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const receive = (event, data) => {
    const intoEditor = event.target instanceof Element && event.target.matches(".deck input, .number");
    if (!data || intoEditor || !mount()) return;
    event.preventDefault();
    if (data.files.length) openFile(data.files[0]);
    else mount()?.openText(data.getData("text"));
  };
  root.ondragover = (event) => event.preventDefault();
  root.ondrop = (event) => receive(event, event.dataTransfer);
  root.onpaste = (event) => receive(event, event.clipboardData);

  return {
    pickFile() {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      input.onchange = () => input.files?.[0] && openFile(input.files[0]);
      input.click();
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
