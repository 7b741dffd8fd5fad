/** A touch screen hides the keyboard's options, until a key shows that it has a keyboard too. */

addEventListener("keydown", ({ target }) => {
  // In a text field, the key may be one that is drawn on the screen.
  if (!(target instanceof Element && target.matches("textarea, [type=text]")))
    document.body.classList.add("has-keyboard");
});
