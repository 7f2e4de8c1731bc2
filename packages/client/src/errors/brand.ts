/**
 * Names an error class in a way that survives minifying, and makes `instanceof` hold across copies of this
 * package: a program can load both the ES module and the CommonJS build.
 */
export function brand(type: { prototype: Error }, name: string): void {
  const mark = Symbol.for(`@codesec/${name}`);
  Object.defineProperties(type.prototype, { name: { value: name, writable: true }, [mark]: { value: true } });
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: typeof type, value: unknown): boolean {
      // A user's subclass inherits this method, and must not claim its parent's instances.
      return this === type ? mark in Object(value) : {}.isPrototypeOf.call(this.prototype, value as object);
    },
  });
}
