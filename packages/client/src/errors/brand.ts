/**
 * Names error classes in a way that survives minifying, and makes `instanceof` hold across copies of this
 * package: a program can load both the ES module and the CommonJS build.
 */
export function brand(types: Record<string, { prototype: Error }>): void {
  for (const [name, type] of Object.entries(types)) {
    const mark = Symbol.for(`@codesec/${name}`);
    Object.assign(type.prototype, { name, [mark]: true });
    Object.defineProperty(type, Symbol.hasInstance, {
      value(this: typeof type, value: object): boolean {
        // A user's subclass inherits this method, and must not claim its parent's instances.
        return this === type ? mark in Object(value) : {}.isPrototypeOf.call(this.prototype, value);
      },
    });
  }
}
