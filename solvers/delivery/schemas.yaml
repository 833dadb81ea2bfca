Delivery:
  type: object
  required: [people, moves]
  additionalProperties: false
  properties:
    people:
      type: array
      description: In the order of service. No two share a place, and none is at (0, 0).
      minItems: 0
      maxItems: 100000
      x-contest: { minItems: 1, maxItems: 300 }
      items: { $ref: "#/components/schemas/Person" }
    moves:
      type: array
      minItems: 0
      maxItems: 200000
      x-contest: { minItems: 1, maxItems: 10000 }
      items: { $ref: "#/components/schemas/Move" }
Person:
  type: object
  required: [x, "y", deadline]
  additionalProperties: false
  properties:
    x: { type: integer, minimum: -1000000, maximum: 1000000 }
    "y": { type: integer, minimum: -1000000, maximum: 1000000 }
    deadline: { type: integer, minimum: 1, maximum: 1000000000 }
Move:
  type: object
  required: [direction, distance]
  additionalProperties: false
  properties:
    direction:
      type: string
      enum: ["N", "S", "E", "W"]
      description: N raises y and E raises x. Lower case is accepted too.
    distance: { type: integer, minimum: 1, maximum: 100000 }
DeliveryExplanation:
  type: object
  required: [route, people]
  additionalProperties: false
  properties:
    pass_times:
      type: array
      description: With `person`, the times at which that person is passed.
      items: { type: integer, format: int64 }
    route:
      type: array
      description: The robot at the start and after each move.
      items:
        type: object
        required: [x, "y", time]
        additionalProperties: false
        properties:
          x: { type: integer, format: int64 }
          "y": { type: integer, format: int64 }
          time: { type: integer, format: int64, minimum: 0 }
    people:
      type: array
      items:
        type: object
        required: [person, x, "y", deadline, served_at, lateness, passes, result]
        additionalProperties: false
        properties:
          person: { type: integer, minimum: 1 }
          x: { type: integer }
          "y": { type: integer }
          deadline: { type: integer }
          served_at: { type: [integer, "null"], format: int64, description: Null if never served. }
          lateness: { type: [integer, "null"], format: int64, description: 0 if on time. }
          passes: { type: integer, minimum: 0, description: Arrivals before service. }
          working: { type: string, description: How a late person's result is calculated. }
          result: { type: integer, format: int64, minimum: -1, description: -1 if never served. }
