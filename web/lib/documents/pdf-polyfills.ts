// pdf.js needs these two methods, and Node 20 lacks them. Only the PDF reader's own worker is changed.

(Promise as Partial<PromiseConstructor>).withResolvers ??= <Value>() => {
  const parts = {} as PromiseWithResolvers<Value>;
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
};

// pdf.js only shortens a buffer with it, and then drops the old one.
(ArrayBuffer.prototype as Partial<ArrayBuffer>).transferToFixedLength ??= function (this: ArrayBuffer, length) {
  return this.slice(0, length);
};
