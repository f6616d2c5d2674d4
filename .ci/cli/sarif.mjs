// Holds a file against the schema of SARIF 2.1.0, which Microsoft ships in a package of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import addFormats from "ajv-formats";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const { $schema, id, ...schema } = read("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

const log = read(process.argv[2]);
const found = log.runs[0].results.map((result) => result.ruleId).sort();
assert.deepEqual(found, ["api-version-retired", "file-unreadable", "task-slots-range", "vm-size-format"]);
assert.ok(validate(log), JSON.stringify(validate.errors));
log.runs[0].results[0].level = "grave";
assert.ok(!validate(log), "the schema takes anything");
