/**
 * The fields that a deck needs, with their types as the game's makers give them:
 * https://kb.tabletopsimulator.com/custom-content/save-file-format/
 */
const [string, integer, number, boolean] = ['string', 'integer', 'number', 'boolean'].map((type) => ({ type }));

const listOf = (items) => ({ type: 'array', items });
const allOfType = (type, names) => Object.fromEntries(names.map((name) => [name, type]));

function record(properties, required = Object.keys(properties)) {
  return { type: 'object', properties, required, additionalProperties: false };
}

const AXES = ['pos', 'rot', 'scale'].flatMap((what) => ['X', 'Y', 'Z'].map((axis) => what + axis));

const CUSTOM_DECK = record({
  ...allOfType(string, ['FaceURL', 'BackURL']),
  ...allOfType(integer, ['NumWidth', 'NumHeight']),
  ...allOfType(boolean, ['BackIsHidden', 'UniqueBack']),
});

const OBJECTS = listOf({ $ref: '#/definitions/object' });

const OBJECT = record(
  {
    ...allOfType(string, ['Name', 'Nickname', 'Description']),
    Transform: record(allOfType(number, AXES)),
    Hands: boolean,
    CardID: integer,
    DeckIDs: listOf(integer),
    CustomDeck: { type: 'object', patternProperties: { '^\\d+$': CUSTOM_DECK }, additionalProperties: false },
    ContainedObjects: OBJECTS,
  },
  ['Name', 'Transform', 'CustomDeck'],
);

export const SAVED_OBJECT_SCHEMA = {
  definitions: { object: OBJECT },
  ...record({ ...allOfType(string, ['SaveName', 'GameMode', 'Date', 'Table', 'Sky', 'Note']), ObjectStates: OBJECTS }),
};
