// A plain script in old syntax, so that it runs in the very browsers that cannot run the page.
(function () {
  // A module whose one function uses a SIMD instruction inside a try block.
  var simdAndExceptions = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 12, 1, 10, 0, 6, 64, 65, 0, 253, 15, 26, 11, 11,
  ];
  var isRecent = window.Promise && Promise.withResolvers && Object.groupBy && window.CompressionStream;
  var hasWebAssembly = window.WebAssembly && WebAssembly.validate(new Uint8Array(simdAndExceptions));
  if (isRecent && hasWebAssembly) return;

  var app = document.getElementById("app");
  // The page starts only in an element of this name.
  app.removeAttribute("id");
  app.querySelector("p").textContent = isRecent
    ? "Pandect needs WebAssembly, which is turned off or incomplete in this browser. " +
      "Allow it for this site, or use another browser."
    : "This browser is too old for Pandect. Use Chrome or Edge 119, Firefox 121, Safari 17.4, or a later version.";
})();
