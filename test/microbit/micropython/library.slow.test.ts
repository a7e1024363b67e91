import { Driver } from "../../../microbit/board/driver";
import { after, boot, linesOf, printed, programOf } from "./support";

const PIN =
  "read_digital write_digital write_analog set_pull get_pull get_mode set_analog_period set_analog_period_microseconds get_analog_period_microseconds PULL_UP PULL_DOWN NO_PULL";
const TOUCH = "is_touched was_touched get_touches set_touch_mode RESISTIVE CAPACITIVE";

// Every public name in the documentation of MicroPython for the micro:bit V2, release 2.1.
const DOCUMENTED = {
  microbit: `panic reset running_time scale sleep run_every temperature set_volume Image Sound SoundEvent
    button_a button_b display accelerometer compass microphone speaker audio uart i2c spi pin_logo pin_speaker
    pin0 pin1 pin2 pin3 pin4 pin5 pin6 pin7 pin8 pin9 pin10 pin11 pin12 pin13 pin14 pin15 pin16 pin19 pin20`,
  display: "get_pixel set_pixel clear show scroll on off is_on read_light_level",
  button_a: "is_pressed was_pressed get_presses",
  Image: `width height set_pixel get_pixel shift_left shift_right shift_up shift_down crop copy invert fill blit
    HEART HEART_SMALL HAPPY SMILE SAD CONFUSED ANGRY ASLEEP SURPRISED SILLY FABULOUS MEH YES NO CLOCK1 CLOCK2
    CLOCK3 CLOCK4 CLOCK5 CLOCK6 CLOCK7 CLOCK8 CLOCK9 CLOCK10 CLOCK11 CLOCK12 ARROW_N ARROW_NE ARROW_E ARROW_SE
    ARROW_S ARROW_SW ARROW_W ARROW_NW TRIANGLE TRIANGLE_LEFT CHESSBOARD DIAMOND DIAMOND_SMALL SQUARE SQUARE_SMALL
    RABBIT COW MUSIC_CROTCHET MUSIC_QUAVER MUSIC_QUAVERS PITCHFORK XMAS PACMAN TARGET TSHIRT ROLLERSKATE DUCK HOUSE
    TORTOISE BUTTERFLY STICKFIGURE GHOST SWORD GIRAFFE SKULL UMBRELLA SNAKE SCISSORS ALL_CLOCKS ALL_ARROWS`,
  accelerometer:
    "get_x get_y get_z get_values get_strength current_gesture is_gesture was_gesture get_gestures set_range",
  compass: "calibrate is_calibrated clear_calibration get_x get_y get_z heading get_field_strength",
  microphone:
    "current_event was_event is_event get_events set_threshold sound_level sound_level_db",
  SoundEvent: "LOUD QUIET",
  Sound: "GIGGLE HAPPY HELLO MYSTERIOUS SAD SLIDE SOARING SPRING TWINKLE YAWN",
  speaker: "on off is_on",
  pin0: `${PIN} ${TOUCH} read_analog`,
  pin3: `${PIN} read_analog`,
  pin8: PIN,
  pin_logo: TOUCH,
  uart: "init any read readinto readline write ODD EVEN",
  audio: "play is_playing stop SoundEffect AudioFrame",
  "audio.SoundEffect()": `copy freq_start freq_end duration vol_start vol_end waveform fx shape WAVEFORM_SINE
    WAVEFORM_SAWTOOTH WAVEFORM_TRIANGLE WAVEFORM_SQUARE WAVEFORM_NOISE FX_TREMOLO FX_VIBRATO FX_WARBLE FX_NONE
    SHAPE_LINEAR SHAPE_CURVE SHAPE_LOG`,
  "audio.AudioFrame()": "copyfrom",
  music: `set_tempo get_tempo play pitch stop reset DADADADUM ENTERTAINER PRELUDE ODE NYAN RINGTONE FUNK BLUES
    BIRTHDAY WEDDING FUNERAL PUNCHLINE PYTHON BADDY CHASE BA_DING WAWAWAWAA JUMP_UP JUMP_DOWN POWER_UP POWER_DOWN`,
  speech: "say pronounce sing",
  radio:
    "on off config reset send_bytes receive_bytes receive_bytes_into send receive receive_full RATE_1MBIT RATE_2MBIT",
  random: "getrandbits seed randint randrange choice random uniform",
  utime: "sleep sleep_ms sleep_us ticks_ms ticks_us ticks_add ticks_diff",
  os: "listdir remove size uname",
  'open("main.py")': "close name read readinto readline writable write",
  log: "set_labels set_mirroring delete add MILLISECONDS SECONDS MINUTES HOURS DAYS",
  machine: "unique_id reset freq",
  micropython: "const opt_level mem_info qstr_info stack_use heap_lock heap_unlock kbd_intr",
};

// The rest of it, with the name by which each is refused.
const MISSING = {
  i2c: ["i2c.init()", "i2c.scan()", "i2c.read(1, 2)", "i2c.write(1, b'a')"],
  spi: ["spi.init()", "spi.read(1)", "spi.write(b'a')", "spi.write_readinto(b'a', bytearray(1))"],
  neopixel: ["neopixel.NeoPixel(pin0, 8)"],
  "power.off": ["power.off()"],
  "power.deep_sleep": ["power.deep_sleep(ms=5)"],
  "speech.translate": ["speech.translate('a')"],
  "uart.init(tx, rx)": ["uart.init(tx=pin0)"],
  "machine.time_pulse_us": ["machine.time_pulse_us(pin0, 1)"],
  "machine.disable_irq": ["machine.disable_irq()"],
  "machine.enable_irq": ["machine.enable_irq(0)"],
  "machine.mem": ["machine.mem8[0]", "machine.mem16[0]", "machine.mem32[0] = 1"],
};
const IMPORTS =
  "import microbit, music, speech, radio, random, utime, os, log, machine, micropython, neopixel, power";

describe("the documented API", () => {
  test.each(Object.entries(DOCUMENTED))("%s has all its names", async (owner, names) => {
    const code = `${IMPORTS}\nprint([n for n in """${names}""".split() if not hasattr(${owner}, n)])`;
    expect(await printed(code)).toBe("[]");
  });

  test("a star imports those names, and none of the library's own", async () => {
    const names = await printed("print(*[name for name in globals() if name[0] != '_'])");
    expect(names.split(" ").sort()).toEqual(DOCUMENTED.microbit.split(/\s+/).sort());
  });

  test.each(Object.entries(MISSING))(
    "%s is refused by name, even if caught",
    async (reason, calls) => {
      for (const call of calls) {
        const { crash } = await after(100, `${IMPORTS}\n${call}`);
        expect(crash).toMatchObject({ kind: "unsupported", reason, place: { line: 3 } });
        const caught = await after(100, `${IMPORTS}\ntry:\n  ${call}\nexcept:\n  display.show(1)`);
        expect([caught.crash?.reason, caught.showing]).toEqual([reason, ""]);
      }
    },
  );

  test("the host has every function that the library asks for", async () => {
    const { machine } = (await boot("")) as never as { machine };
    const lacking = machine.program.image.names.filter((name, n) => name && !machine.functions[n]);
    expect(lacking.sort()).toEqual(["library_file", "main_source"]);
  });
});

describe("the display", () => {
  test("reports what is shown, and the text that is under way", async () => {
    const board = await boot(
      "display.scroll(7)\ndisplay.show(42)\ndisplay.show(3)\nsleep(99)\ndisplay.show(Image.GHOST)",
    );
    board.advance(5000);
    expect(board.shown.map((one) => (one.type === "text" ? one.text : one.name))).toEqual([
      "7",
      "42",
      "3",
      "Ghost",
    ]);
    expect([...new Set(board.frames.map(({ text }) => text))]).toEqual(["7", "42", undefined]);
  });

  test("has ten levels, and is dark while it is off", async () => {
    const board = await after(
      10,
      "display.show(Image('90500'))\nsleep(50)\ndisplay.off()\nsleep(50)\ndisplay.on()",
    );
    expect(board.leds[0]).toEqual([255, 0, 142, 0, 0]);
    board.advance(200);
    expect(board.frames.map(({ screen }) => screen.slice(0, 5)).slice(-3)).toEqual([
      "#.#..",
      ".....",
      "#.#..",
    ]);
  });

  test("does not flicker when a loop clears it and draws again", async () => {
    const board = await after(2000, "while True:\n  display.clear()\n  display.show(Image.YES)");
    expect(board.frames).toHaveLength(2);
  });

  test("a picture ends an animation that does not wait", async () => {
    const code =
      "display.show(Image.ALL_CLOCKS, wait=False, loop=True)\nsleep(1000)\ndisplay.show(Image.NO)";
    const board = await after(9000, code);
    expect([board.showing, board.shown.length]).toEqual(["No", 4]);
  });
});

describe("inputs", () => {
  test("presses are remembered and counted apart", async () => {
    const board = await boot(
      "sleep(1000)\nfor _ in 1, 2: print(button_a.was_pressed(), button_a.get_presses(), button_b.get_presses(), pin_logo.get_touches())",
    );
    board.press("A");
    board.press("AB");
    board.touch("logo");
    board.advance(1000);
    expect(linesOf(board)).toEqual(["True 2 1 1", "False 0 0 0"]);
  });

  test("gestures agree with the readings", async () => {
    const board = await boot(
      "a = accelerometer\nwhile True:\n  sleep(100)\n  print(a.current_gesture(), a.get_values(), a.get_gestures())",
    );
    board.advance(150);
    board.gesture("Shake");
    board.advance(200);
    board.gesture("TiltLeft");
    board.advance(100);
    expect(linesOf(board)).toEqual([
      "face up (0, 0, -1024) ('face up',)",
      "shake (2040, 2040, -1024) ('shake',)",
      "shake (-2040, -2040, -1024) ()",
      "left (-1024, 0, 0) ('left',)",
    ]);
  });

  test("the sensors read what is set, and a clap is heard", async () => {
    const sensors = { lightLevel: 30, temperature: -3, compassHeading: 90 };
    const board = await boot(
      "sleep(50)\nprint(display.read_light_level(), temperature(), compass.heading(), microphone.get_events())",
      { sensors },
    );
    board.setSensors({ soundLevel: 255 });
    board.setSensors({ soundLevel: 0 });
    board.advance(100);
    expect(linesOf(board)).toEqual(["30 -3 90 (SoundEvent('loud'), SoundEvent('quiet'))"]);
  });

  test("pins are read, pulled and written", async () => {
    const board = await boot(
      "sleep(50)\npin8.set_pull(pin8.PULL_UP)\nprint(pin1.read_analog(), pin1.read_digital(), pin8.read_digital(), pin12.read_digital())\npin2.write_analog(511.6)\npin0.write_digital(1)",
    );
    board.setPin("P1", 300);
    board.advance(100);
    expect(linesOf(board)).toEqual(["300 1 1 0"]);
    expect(board.recording.pins).toMatchObject([
      { pin: "P2", level: 512 },
      { pin: "P0", level: 1023 },
    ]);
  });

  test("input waits for a line, and uart does not", async () => {
    const board = await after(
      100,
      "print(uart.read())\nname = input('Name? ')\nuart.write(uart.readline() + name.encode())",
    );
    board.sendSerial("Zoé\nmore\n");
    board.advance(100);
    expect(board.serial).toBe("None\nName? Zoé\nmore\nZoé");
  });
});

describe("sound", () => {
  test("notes keep their octave and length", async () => {
    const { tones } = await after(
      5000,
      "import music\nmusic.play(['a', 'C#5:2', 'r', 'bb'])\nmusic.pitch(300)",
    );
    expect(tones.map(({ frequency, duration }) => [frequency, duration])).toEqual([
      [440, 490],
      [554, 240],
      [932, 240],
      [300, 0],
    ]);
  });

  test("effects, frames and speech take their time", async () => {
    const code =
      "import speech\naudio.play(Sound.HELLO)\naudio.play(audio.SoundEffect(duration=200))\naudio.play([audio.AudioFrame()] * 50)\nspeech.say('Hello')\nprint(running_time())";
    const board = await after(5000, code);
    expect(board.sounds).toMatchObject([
      { kind: "effect", name: "hello", duration: 506 },
      { kind: "effect", frequency: 500, duration: 200 },
      { kind: "audio", duration: 205 },
      { kind: "speech", name: "Hello", duration: 450 },
    ]);
    expect(Number(board.serial) / 100).toBeCloseTo(13.7, 0);
  });

  test("a sound may go on behind the program, and be silent", async () => {
    const code =
      "set_volume(0)\naudio.play(Sound.HELLO, wait=False)\nprint(audio.is_playing())\nsleep(600)\nprint(audio.is_playing())";
    const board = await after(1000, code);
    expect([linesOf(board), board.sounds]).toEqual([["True", "False"], []]);
  });
});

test.each([
  ["", ["01234567890123456789012345678", "b", "c"]],
  ["radio.config(group=random.randint(0, 255))", []],
  ["radio.config(address=random.randint(0, 999))", []],
])("the radio keeps three packets of 32 bytes, in its own group: %s", async (setting, heard) => {
  const program = await programOf(
    `import radio, random\n${setting}\nsleep(10)\nfor text in "0123456789" * 4, "b", "c", "d": radio.send(text)\nsleep(50)\nwhile text := radio.receive(): print(text)`,
  );
  const driver = Driver.boot(program, { boards: 2, seed: 1 });
  driver.wait(200);
  expect(linesOf(driver.board(1))).toEqual(heard);
});

test.each([
  "while True: pass",
  "sleep(99999)",
  "while not button_a.is_pressed(): pass",
  "display.scroll('-', loop=True)",
  "",
])("run_every keeps time while the program does %j", async (rest) => {
  const board = await after(
    3500,
    `@run_every(s=1)\ndef tick():\n  sleep(200)\n  print(running_time())\n${rest}`,
  );
  expect(linesOf(board).map((ms) => Math.round(Number(ms) / 25) * 25)).toEqual([1200, 2200, 3200]);
});

test("run_every does not ring early, however long its period", async () => {
  expect(await printed("run_every(lambda: print('early'), days=30)")).toBe("");
});

test("files last through a reset, on their own board only", async () => {
  const program = await programOf(`import os
if "n" in os.listdir():
  with open("n") as file: print(file.readline().strip(), file.read(), os.size("n"))
  os.remove("n")
else:
  with open("n", "w") as file: file.write("é\\nb")
  reset()`);
  for (const board of [program.boot(), program.boot()]) {
    board.advance(1000);
    expect([linesOf(board), board.restarts.length]).toEqual([["é b 4"], 1]);
  }
});

test("a mirrored log, scale and ticks", async () => {
  const code = `import log, time
log.set_mirroring(True)
log.set_labels("a", "b", timestamp=None)
log.add(b=scale(512, (0, 1023), (0, 9)), a=scale(30, from_=(0, 100), to=(32.0, 212.0)))
print(time.ticks_diff(time.ticks_add(2**30 - 1, 5), 2**30 - 1))`;
  expect(await printed(code)).toBe("a,b\n86.0,5\n5");
});
