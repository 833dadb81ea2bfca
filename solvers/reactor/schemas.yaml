Reactor:
  type: object
  description: The answer lists the columns from left to right, each from the top.
  required: [size, activations]
  additionalProperties: false
  properties:
    size:
      type: integer
      minimum: 1
      maximum: 2600
      x-contest: { minimum: 1, maximum: 800 }
      description: The modules along one side.
    activations:
      type: array
      minItems: 0
      maxItems: 3000000
      x-contest: { minItems: 1, maxItems: 300000 }
      items: { $ref: "#/components/schemas/Activation" }
Activation:
  type: object
  description: In the contest, at least one of x, y and z is 0.
  required: [x, "y", z, radius, energy]
  additionalProperties: false
  properties:
    x:
      type: integer
      minimum: 0
      maximum: 2599
      x-contest: { minimum: 0, maximum: 799 }
      description: Less than `size`.
    "y":
      type: integer
      minimum: 0
      maximum: 2599
      x-contest: { minimum: 0, maximum: 799 }
      description: Less than `size`.
    z:
      type: integer
      minimum: 0
      maximum: 2599
      x-contest: { minimum: 0, maximum: 799 }
      description: Less than `size`.
    radius: { type: integer, minimum: 1, maximum: 1000000000 }
    energy: { type: integer, minimum: 1, maximum: 5000 }
ReactorExplanation:
  type: object
  required: [size, modules, axes, columns]
  additionalProperties: false
  properties:
    size: { type: integer, minimum: 1 }
    modules: { type: integer, minimum: 1 }
    axes:
      type: array
      description: One step along each axis, in columns `u` (rightwards) and heights `h` (downwards).
      items:
        type: object
        required: [name, u, h]
        additionalProperties: false
        properties:
          name: { type: string, enum: [x, "y", z] }
          u: { type: integer }
          h: { type: integer }
    columns:
      type: array
      items: { $ref: "#/components/schemas/Column" }
    module: { $ref: "#/components/schemas/Module" }
Column:
  type: object
  required: [u, top, index, count, runs]
  additionalProperties: false
  properties:
    u: { type: integer }
    top: { type: integer, description: The height of its first module. }
    index:
      type: integer
      minimum: 0
      description: Where it starts in the answer.
    count: { type: integer, minimum: 1 }
    runs:
      type: array
      description: Its modules from the top. A run starts at (x, y, z) and steps by (dx, dy, dz).
      items:
        type: object
        required: [count, x, "y", z, dx, dy, dz]
        additionalProperties: false
        properties:
          count: { type: integer }
          x: { type: integer }
          "y": { type: integer }
          z: { type: integer }
          dx: { type: integer }
          dy: { type: integer }
          dz: { type: integer }
Module:
  type: object
  required: [x, "y", z, index, energy, activations]
  additionalProperties: false
  properties:
    x: { type: integer }
    "y": { type: integer }
    z: { type: integer }
    index: { type: integer, minimum: 0 }
    energy: { type: integer, minimum: 0 }
    activations:
      type: array
      description: Those that reach it, numbered from 1.
      items:
        type: object
        required: [activation, x, "y", z, radius, energy, steps]
        additionalProperties: false
        properties:
          activation: { type: integer, minimum: 1 }
          x: { type: integer }
          "y": { type: integer }
          z: { type: integer }
          radius: { type: integer }
          energy: { type: integer }
          steps: { type: integer }
