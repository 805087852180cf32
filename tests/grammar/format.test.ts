import assert from 'node:assert/strict';
import { format } from '../../server/compiler/syntax.ts';
import { EVERY_FORM, inEffect } from './support.ts';

describe('format', () => {
  const cases = {
    'indents blocks': [
      'arcana "A"{\n\tcost 1\neffect{destroy x}\n      }',
      'arcana "A" {\n  cost 1\n  effect { destroy x }\n}\n',
    ],
    'spaces operators, but not signs, dots or calls': [
      inEffect('let x=- a . b*max ( 1,-2 )- ( 3 )'),
      inEffect('let x = -a.b * max(1, -2) - (3)'),
    ],
    'keeps a fraction tight': [inEffect('let x = 5/36 + a/2 + 1 /2'), inEffect('let x = 5/36 + a / 2 + 1 / 2')],
    'brings `{` and `else` up': [
      'define a\n{\nif x\n{\nstop\n}\nelse\n{\nstop\n}\n}',
      'define a {\n  if x {\n    stop\n  } else {\n    stop\n  }\n}\n',
    ],
    'leaves `else` below a block of one line': [
      inEffect('if x { stop }\n    else if y { stop }'),
      inEffect('if x { stop }\nelse if y { stop }'),
    ],
    'leaves the `else` row of a table alone': [
      inEffect('table d6 {\n1 {\nstop\n}\nelse { }\n}'),
      inEffect('table d6 {\n  1 {\n    stop\n  }\n  else { }\n}'),
    ],
    'gives each statement of a tall block its own line': [
      'daemon A { rank 1\nstars 2 } daemon B {}',
      'daemon A {\n  rank 1\n  stars 2\n}\ndaemon B { }\n',
    ],
    'indents a line that goes on': [
      inEffect('let x = max(\n1,\n2\n) +\n3'),
      inEffect('let x = max(\n  1,\n  2\n) +\n  3'),
    ],
    'keeps one blank line, and none at the edge of a block': [
      '\n\ndaemon A {\n\nrank 1\n\n\n\nstars 2\n\n}\n\n\n',
      'daemon A {\n  rank 1\n\n  stars 2\n}\n',
    ],
    'keeps comments where they are': [
      '// top  \ndaemon A {// why\n// first\nrank/* r */1    // lined up\n/* two\n   lines */\n// last\n}',
      '// top\ndaemon A { // why\n  // first\n  rank /* r */ 1    // lined up\n  /* two\n   lines */\n  // last\n}\n',
    ],
    'keeps a brace out of a comment': ['daemon A // why\n{ }', 'daemon A // why\n{ }\n'],
    'keeps words, quotes, line endings and a byte order mark': [
      '\ufeffDEMON “Zoë  x”{\r\nFlavor „a“\r\n}',
      '\ufeffDEMON “Zoë  x” {\r\n  Flavor „a“\r\n}\r\n',
    ],
    'leaves a file with a syntax problem alone': ['daemon   A {\nrank\n}', 'daemon   A {\nrank\n}'],
    'leaves an empty file empty': ['', ''],
  };

  for (const [name, [text, expected]] of Object.entries(cases)) {
    it(name, () => {
      assert.equal(format(text), expected);
      assert.equal(format(expected), expected);
    });
  }

  it('restores the layout of every form', () => assert.equal(format(EVERY_FORM.replace(/^ +/gm, '\t')), EVERY_FORM));
});
