// Returns what is cut off at the sides, and the controls that are too small for a finger.

(() => {
  const least = 44;
  const faults = [];
  const describe = (element) => `<${element.localName}> ${probe.nameOf(element).slice(0, 40)}`;
  const shown = [...document.body.querySelectorAll(":not(svg *, #sprites)")]
    .filter((element) => element.checkVisibility() && !element.closest(".unseen, .leaping"));
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width || innerWidth > width) faults.push("the page is wider than its window");

  for (const element of shown) {
    const { left, right } = element.getBoundingClientRect();
    if (left < -0.5 || right > width + 0.5) faults.push(`${describe(element)} is off the side`);
    const style = getComputedStyle(element);
    const holdsItsText = element.matches("button:not(.card)") || style.overflowX !== "visible";
    const spills = element.scrollWidth > element.clientWidth + 1 && !element.matches("input, svg");
    if (holdsItsText && spills && style.textOverflow !== "ellipsis") faults.push(`${describe(element)} is cut off`);
  }

  for (const control of shown.filter((element) => element.matches("button:not(.card, .place), input, a"))) {
    const area = (control.type === "checkbox" ? control.labels[0] : control).getBoundingClientRect();
    if (Math.min(area.width, area.height) < least - 0.5) {
      faults.push(`${describe(control)} is ${Math.round(area.width)} by ${Math.round(area.height)}`);
    }
    const scrolls = control.closest("main, dialog") || getComputedStyle(document.body).position !== "fixed";
    if (!scrolls && area.bottom > innerHeight + 0.5) faults.push(`${describe(control)} is below the window`);
  }
  return document.querySelector("#felt") ? [...faults, ...probe.pileFaults()] : faults;
})()
