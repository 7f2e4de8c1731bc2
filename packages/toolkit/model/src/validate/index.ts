export { validSample } from "./valid-sample.ts";
export { type Validator, type ValidatorOptions, type Violation, validatorFor } from "./validator.ts";
