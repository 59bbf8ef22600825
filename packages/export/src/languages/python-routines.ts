// Python raises an error where IEEE arithmetic gives an infinity or NaN, as the rules need.

function periodic(name: string): string {
  return `def _${name}(x):
    return math.${name}(x) if math.isfinite(x) else math.nan`;
}

function rounding(name: string): string {
  return `def _${name}(x):
    return math.copysign(math.${name}(x), x) if math.isfinite(x) else x`;
}

export const PYTHON_ROUTINES: Record<string, string> = {
  _divide: `def _divide(a, b):
    """a / b, where division by zero gives an infinity or NaN."""
    return a / b if b else a * math.copysign(math.inf, b)`,
  _sqrt: `def _sqrt(x):
    return math.sqrt(x) if x >= 0 else math.nan`,
  _log: `def _log(x):
    if x == 0:
        return -math.inf
    return math.log(x) if x > 0 else math.nan`,
  _exp: `def _exp(x):
    try:
        return math.exp(x)
    except OverflowError:
        return math.inf`,
  _pow: `def _pow(base, exponent):
    """base to a whole power, where too large a result is an infinity."""
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError):
        return math.copysign(math.inf, base) if exponent % 2 else math.inf`,
  _fmod: `def _fmod(a, b):
    return math.fmod(a, b) if math.isfinite(a) else math.nan`,
  _sin: periodic("sin"),
  _cos: periodic("cos"),
  _tan: periodic("tan"),
  _floor: rounding("floor"),
  _ceil: rounding("ceil"),
  _float32: `def _float32(x):
    return array("f", (x,))[0]`,
  _read_number: `def _read_number(sensors, name):
    value = sensors.get(name)
    if not _is_finite(value):
        _refuse(name, value, "a finite number")
    return float(value)`,
  _read_integer: `def _read_integer(sensors, name):
    value = sensors.get(name)
    if not _is_finite(value) or value % 1 != 0:
        _refuse(name, value, "a whole number")
    return float(value)`,
  _read_bits: `def _read_bits(sensors, name, low, high):
    value = _read_integer(sensors, name)
    if not low <= value <= high:
        _refuse(name, value, f"a whole number from {low} to {high}")
    return value`,
  _read_boolean: `def _read_boolean(sensors, name):
    value = sensors.get(name)
    if value not in (True, False):
        _refuse(name, value, "True or False")
    return bool(value)`,
  _read_choice: `def _read_choice(sensors, name, values):
    value = sensors.get(name)
    if value not in values:
        _refuse(name, value, f"one of {values}")
    return value`,
  _read_vector: `def _read_vector(sensors, name, length):
    values = sensors.get(name)
    if not hasattr(values, "__len__") or len(values) != length or not all(map(_is_finite, values)):
        _refuse(name, values, f"a list of {length} finite numbers")
    return [float(value) for value in values]`,
  _is_finite: `def _is_finite(value):
    try:
        return math.isfinite(value)
    except (TypeError, OverflowError):
        return False`,
  _refuse: `def _refuse(name, value, expected):
    shown = "missing" if value is None else repr(value)
    raise ValueError(f"The sensor {name!r} is {shown}; expected {expected}.")`,
};
