Siege:
  type: object
  description: A game that pushes an attack formation past row 10 is refused.
  required: [soldiers, camp, commands]
  additionalProperties: false
  properties:
    soldiers:
      type: array
      description: The kinds of soldier. Each id from 1 to their number appears once.
      minItems: 1
      maxItems: 9
      items: { $ref: "#/components/schemas/Soldier" }
    camp:
      type: array
      description: The rows from the front. A digit is a soldier's id, or 0 for an empty cell.
      minItems: 10
      maxItems: 10
      items: { type: string, pattern: "^[0-9]{10}$" }
    commands:
      type: array
      description: One a minute. An op is accepted in either letter case.
      minItems: 0
      maxItems: 1000000
      x-contest: { minItems: 0, maxItems: 1000 }
      items:
        oneOf:
          - { $ref: "#/components/schemas/Remove" }
          - { $ref: "#/components/schemas/Add" }
Soldier:
  type: object
  required: [id, attack, charge]
  additionalProperties: false
  properties:
    id: { type: integer, minimum: 1, maximum: 9 }
    attack: { type: integer, minimum: 1, maximum: 100 }
    charge: { type: integer, minimum: 1, maximum: 10 }
Remove:
  type: object
  required: [op, column, row]
  additionalProperties: false
  properties:
    op: { type: string, enum: [remove] }
    column: { type: integer, minimum: 1, maximum: 10 }
    row: { type: integer, minimum: 1, maximum: 10 }
Add:
  type: object
  required: [op, column, kind]
  additionalProperties: false
  properties:
    op: { type: string, enum: [add] }
    column: { type: integer, minimum: 1, maximum: 10 }
    kind: { type: integer, minimum: 1, maximum: 9, description: A soldier's id. }
SiegeExplanation:
  type: object
  required: [typed_camp, start, minutes, final_camp, total, rulings]
  additionalProperties: false
  properties:
    rulings:
      type: array
      description: The ids of the readings that would change the total.
      items: { type: string }
    typed_camp: { $ref: "#/components/schemas/Board" }
    start: { $ref: "#/components/schemas/Minute" }
    minutes:
      type: array
      description: From minute 1. `start` is minute 0.
      items: { $ref: "#/components/schemas/Minute" }
    final_camp: { $ref: "#/components/schemas/Board" }
    total: { type: integer, minimum: 0 }
Minute:
  type: object
  required: [minute, events, total, camp, formations]
  additionalProperties: false
  properties:
    minute: { type: integer, minimum: 0 }
    events:
      type: array
      items: { $ref: "#/components/schemas/Event" }
    total: { type: integer, minimum: 0, description: The damage so far. }
    camp: { $ref: "#/components/schemas/Board" }
    formations: { $ref: "#/components/schemas/Formations" }
Formations:
  type: array
  description: Those that are charging on a board, each by its front cell.
  items:
    type: object
    required: [column, row, height, due]
    additionalProperties: false
    properties:
      column: { type: integer }
      row: { type: integer }
      height: { type: integer }
      due: { type: integer }
Board:
  type: array
  description: The rows from the front. `#` is a wall, and A to I a formation of kind 1 to 9.
  minItems: 10
  maxItems: 10
  items: { type: string, pattern: "^[#0-9A-I]{10}$" }
Event:
  type: object
  description: |
    A formation's column and row are those of its first cell when it matched or launched. `board` is the
    camp just before the event. It and its `formations` are left out if it equals the last board or camp given.
  required: [type, column, damage, text]
  additionalProperties: false
  properties:
    type: { type: string, enum: [launch, add, remove, defence, attack, pushed_out] }
    outcome:
      type: string
      enum: [added, lost, wall, soldier, formation, empty]
      description: What became of an added soldier, or what stood in the cell to remove.
    column: { type: integer, minimum: 1, maximum: 10 }
    row: { type: integer, minimum: 1, maximum: 10 }
    kind: { type: integer, minimum: 1, maximum: 9 }
    length: { type: integer, minimum: 3, description: The columns of a defence. }
    height: { type: integer, description: The rows of an attack or a launch. }
    board: { $ref: "#/components/schemas/Board" }
    formations: { $ref: "#/components/schemas/Formations" }
    due: { type: integer, description: The minute in which an attack launches. }
    snapshot: { type: integer, minimum: 1, description: Above 1 in a cascade. }
    attack: { type: integer, minimum: 1 }
    multiplier: { type: integer, minimum: 1, description: How many launch together. }
    damage: { type: integer, minimum: 0 }
    text: { type: string }
