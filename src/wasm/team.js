/* global addToLibrary */
// An import of the trainer. Only a browser that can suspend WebAssembly is ever given a team.
addToLibrary({
  pandect_wait_for_team:
    '=WebAssembly.Suspending ? new WebAssembly.Suspending(() => Module["awaited"]) : () => undefined',
});
