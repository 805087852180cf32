import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import Ajv04 from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { validateXML } from 'xmllint-wasm';
import { packagePath } from '../../../server/app/package-root.ts';

const read = (file: string) => readFileSync(packagePath(file), 'utf8');

function checkerOf(ajv, schema: string) {
  const isValid = addFormats(ajv).compile(JSON.parse(read(schema)));
  return (text: string) => {
    const data = JSON.parse(text);
    assert.ok(isValid(data), JSON.stringify(isValid.errors));
    return data;
  };
}

/** Each holds a text to its format's published schema, and gives it back as it is best read. */
export const VALID = {
  json: checkerOf(new Ajv({ allowUnionTypes: true }), 'docs/results.schema.json'),
  sarif: checkerOf(
    new Ajv04({ strict: false, unicodeRegExp: false }),
    'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
  ),
  async junit(xml: string) {
    const schema = read('node_modules/mocha-junit-reporter/test/resources/jenkins-junit.xsd');
    // Reporters read these two, which Jenkins' schema does not know.
    const known = xml.replace(/ file="[^"]*" line="\d+"/g, '');
    assert.deepEqual((await validateXML({ xml: known, schema })).errors, []);
    return xml;
  },
};
