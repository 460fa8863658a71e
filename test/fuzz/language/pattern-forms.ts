// Patterns that need backtracking, that are built at run time, or that keep their place.
import type { Form } from "./scope";

const shown = (match: string): string => `${match}.map((@group) => @group ?? "~").join("|")`;

export const PATTERN_FORMS: readonly Form[] = [
  {
    code: `const @pattern = #anyRegex;
      const @shown = \`\${@pattern.test(#str)} \${#str.replace(@pattern, #replacement)} \${#str.split(@pattern).join("|")}\`;`,
    gives: { str: "@shown" },
  },
  {
    code: `const @shown = [...#str.matchAll(new RegExp(#anyRegex, "gu"))]
      .map((@match) => \`\${${shown("@match")}} \${@match.index} \${@match.input} \${@match.groups?.part}\`);`,
    gives: { strs: "@shown" },
  },
  {
    code: `const @pattern = new RegExp(#anySource + #str.replace(/[^ -~]|[\\\\{]/gu, ""), #bool ? "u" : "gimu");
      const @text = #str;
      const @shown = \`\${@pattern.test(@text)} \${@text.replace(@pattern, "<$1$&>")} \${@pattern.toString()}\`;`,
    gives: { str: "@shown" },
  },
  {
    code: `const @pattern = new RegExp(#anyRegex, #bool ? "yu" : "gu");
      const @text = #str;
      const @tokens: string[] = [];
      for (let @match = @pattern.exec(@text); @match?.[0]; @match = @pattern.exec(@text))
      @tokens.push(\`\${${shown("@match")}} \${@pattern.lastIndex}\`);`,
    gives: { strs: "@tokens" },
  },
  {
    code: `const @pattern = #regex;
      const @shown = [@pattern.flags, @pattern.global, @pattern.ignoreCase, @pattern.multiline, @pattern.dotAll,
      @pattern.unicode, @pattern.sticky].join();`,
    gives: { str: "@shown" },
  },
];
