// Writes words as other programs' graph files do: a plain trie, in runs of siblings.

/** `words` are arrays of letter numbers. Returns where their first run starts. */
function addRuns(nodes, words) {
  const letters = [...new Set(words.filter(({ length }) => length).map(([first]) => first))].sort(
    (a, b) => a - b,
  );
  if (letters.length === 0) return 0;
  const start = nodes.length;
  nodes.push(...letters.map((letter) => ({ letter, isLast: letter === letters.at(-1) })));
  letters.forEach((letter, at) => {
    const rests = words.filter(([first]) => first === letter).map((word) => word.slice(1));
    nodes[start + at].endsWord = rests.some(({ length }) => length === 0);
    nodes[start + at].child = addRuns(nodes, rests);
  });
  return start;
}

export function writeKwgNodes(nodes) {
  const bytes = Buffer.alloc(nodes.length * 4);
  nodes.forEach(({ child = 0, letter = -1, isLast, endsWord }, at) =>
    bytes.writeUInt32LE(
      ((letter + 1) << 24) + (endsWord ? 1 << 23 : 0) + (isLast ? 1 << 22 : 0) + child,
      at * 4,
    ),
  );
  return bytes;
}

export function writeKwg(alphabet, words, { hasSecondGraph = true } = {}) {
  const spelled = words.map((word) => alphabet.split(word));
  const nodes = [
    { isLast: true, child: 0 },
    { isLast: true, child: 0 },
  ];
  nodes[0].child = addRuns(nodes, spelled);
  if (hasSecondGraph)
    nodes[1].child = addRuns(
      nodes,
      spelled.map((word) => word.toReversed()),
    );
  return writeKwgNodes(nodes);
}

export function writeDawg(alphabet, words, count = words.length) {
  const nodes = [{ isLast: true, child: 0, letter: 0, endsWord: false }];
  nodes[0].child = addRuns(
    nodes,
    words.map((word) => alphabet.split(word)),
  );
  const header = Buffer.alloc(21).fill(1, 0, 1);
  header.writeUIntBE(count, 17, 3);
  header[20] = alphabet.size;
  const body = Buffer.alloc(nodes.length * 7);
  nodes.forEach(({ child, letter, isLast, endsWord }, at) => {
    body.writeUIntBE(child, at * 7, 3);
    body[at * 7 + 3] = letter + (isLast ? 64 : 0);
    body[at * 7 + 6] = Number(endsWord);
  });
  return Buffer.concat([
    header,
    Buffer.from(alphabet.forms.map(({ letter }) => `${letter} `).join('')),
    body,
  ]);
}
