import fc from "fast-check";
import { firstDocument } from "../../src/manifests/yaml/documents";
import { admissionYaml } from "../../src/targets/vap/yaml";
import { yamlText } from "../../src/targets/yaml-text";

const unit = fc.constantFrom(
  ..."a \n\r\t\"'\\#:-\u0085\u2028\u007f\ufeff\u001b",
  "---",
  "on",
  "<<",
  "0o7",
  "word ".repeat(20),
);
const text = fc.string({ unit, maxLength: 6 });

test.each([yamlText, (object) => admissionYaml([object])])(
  "any string that %p writes is unchanged when it is read as kubectl reads it",
  (write) => {
    const readsBack = fc.property(text, text, (key, value) => {
      const object = { map: { [key]: value }, list: [value] };
      expect(firstDocument({ name: "a.yaml", text: write(object) })?.value).toEqual(object);
    });
    fc.assert(readsBack, {
      seed: 1,
      numRuns: 300,
      examples: [
        ["<<", "<<"],
        ["=", "a\u0085---"],
      ],
    });
  },
);
