import "../../../dist/element.js";

const game = document.querySelector("brick-fall");
const controls = document.querySelector("fieldset");
const show = (text) => (document.querySelector("output").value = text);

game.addEventListener("brickfall-start", () => show("Playing"));
game.addEventListener("brickfall-lock", ({ detail }) => show(`Placed ${detail.kind}, score ${detail.score}`));
game.addEventListener("brickfall-pause", () => show("Paused"));
game.addEventListener("brickfall-over", ({ detail }) => show(`Game over, score ${detail.score}`));
game.addEventListener("brickfall-error", ({ detail }) => show(detail.message));

// The game pauses when it loses the focus, so a click on these buttons must not take it.
controls.addEventListener("mousedown", (event) => event.preventDefault());

controls.addEventListener("click", ({ target }) => {
  const { method, action } = target.dataset;
  if (method) game[method]();
  if (action) {
    game.press(action);
    game.release(action);
  }
});

await game.ready;
controls.disabled = false;
show("Ready");
