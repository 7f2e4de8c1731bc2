/** Every class that has been branded. A profile names its own error classes, and they are found here. */
export const errorClasses: Record<string, unknown> = {};

/**
 * Names error classes in a way that survives minifying, and makes `instanceof` hold across copies of this
 * package: a program can load both the ES module and the CommonJS build.
 */
export function brandErrors(classes: Record<string, { prototype: Error }>): void {
  for (const [name, type] of Object.entries(classes)) {
    const mark = Symbol.for(`@codesec/${name}`);
    errorClasses[name] = type;
    Object.assign(type.prototype, { name, [mark]: true });
    Object.defineProperty(type, Symbol.hasInstance, {
      value(this: typeof type, value: object): boolean {
        // A user's subclass inherits this method, and must not claim its parent's instances.
        return this === type ? mark in Object(value) : {}.isPrototypeOf.call(this.prototype, value);
      },
    });
  }
}
