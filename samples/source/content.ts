export type Item =
  | { readonly heading: string }
  | { readonly text: string }
  | { readonly list: readonly string[] }
  | { readonly table: readonly (readonly string[])[] }
  | { readonly figure: string };

export interface Lesson {
  readonly title: string;
  readonly items: readonly Item[];
}

export interface Unit {
  readonly title: string;
  readonly opening: string;
  readonly colour: number;
  readonly lessons: readonly Lesson[];
}

export const TITLE = 'Water and Weather';
export const SUBTITLE = 'Science for Year 5';

const PUDDLES: Lesson = {
  title: 'Where Puddles Go',
  items: [
    {
      text: 'After a night of rain the school yard is full of puddles. By noon most of them have gone, although nobody has swept them away and the ground is too hard to soak them up. The water has not vanished. It has turned into a gas called water vapour and mixed with the air.',
    },
    { heading: 'Evaporation' },
    {
      text: 'The change from a liquid to a gas is called evaporation. It takes place at the surface of the water, so a wide, shallow puddle dries sooner than a deep one that holds the same amount. Warmth speeds it up. So does wind, which carries the damp air away and brings drier air in its place.',
    },
    {
      text: 'You can feel evaporation at work. Wet the back of your hand and blow on it gently. The skin feels cool because the water takes heat from it as it leaves.',
    },
    { heading: 'A fair test' },
    {
      text: 'A class poured 100 millilitres of water into each of four saucers and left them in different places. After six hours they measured what was left.',
    },
    {
      table: [
        ['Place', 'Temperature', 'Water left'],
        ['Cupboard', '20 °C', '96 ml'],
        ['Shady porch', '24 °C', '85 ml'],
        ['Sunny window', '31 °C', '74 ml'],
        ['Sunny, windy wall', '31 °C', '52 ml'],
      ],
    },
    {
      text: 'The test is fair because the saucers were alike and each began with the same amount of water. Only the place was changed.',
    },
    { heading: 'Questions' },
    {
      list: [
        'Which saucer lost the most water?',
        'Which two saucers show what wind does?',
        'Why do we spread wet clothes out to dry them?',
      ],
    },
  ],
};

const CLOUDS: Lesson = {
  title: 'Clouds and Rain',
  items: [
    {
      text: 'Take a bottle from the fridge and stand it on the table. In a minute its sides are wet. The bottle has not leaked: it has cooled the air around it, and some of the vapour in that air has turned back into liquid. This change is called condensation.',
    },
    { heading: 'How a cloud forms' },
    {
      text: 'Air that is warmed by the ground rises, and as it rises it cools. High above us its vapour condenses on specks of dust and sea salt. Each droplet is far too small to see, but millions of them together make a cloud.',
    },
    { figure: 'Figure 1. Water rises from the sea and falls on the hills.' },
    { heading: 'The water cycle' },
    {
      text: 'Inside the cloud the droplets bump into each other and join. When a drop is too heavy for the rising air to hold, it falls as rain. The rain runs into streams, the streams run into the sea, and the sun lifts the water again. The same water has been going round in this way since long before there were people to drink it.',
    },
    { heading: 'Questions' },
    {
      list: [
        'Why does a mirror turn misty when you breathe on it?',
        'What gives the water cycle its energy?',
        'Why does more rain fall on hills than on plains?',
      ],
    },
  ],
};

const WELLS: Lesson = {
  title: 'Rivers and Wells',
  items: [
    {
      text: 'Rain that lands on a hillside can go two ways. Some of it runs over the surface, gathers in gullies and joins a river. The rest sinks into the soil and carries on down through the tiny gaps between grains of sand and rock.',
    },
    { heading: 'Water under our feet' },
    {
      text: 'Sooner or later the sinking water meets a layer, such as clay, that will not let it pass. It collects above that layer and fills every gap, as it would in a sponge. This store is called groundwater, and its top is the water table.',
    },
    {
      text: 'A well is a hole that reaches below the water table. In a long dry season the water table drops, and the shallowest wells are the first to fail. Where the water table meets the side of a hill, water flows out by itself as a spring.',
    },
    { heading: 'Keeping it clean' },
    {
      text: 'Sand traps mud and leaves, so well water often looks clear. Clear water can still carry germs. A village protects its well with a cover and a raised rim, and keeps animals and latrines a long way from it.',
    },
    {
      text: 'You can make a model of the ground in a jar. Put in a layer of gravel, then a layer of sand, and pour muddy water slowly on top. Compare the water that reaches the bottom with the water that you poured in, but do not drink either.',
    },
    { heading: 'Questions' },
    {
      list: [
        'Why does water collect above clay?',
        'What is the difference between a well and a spring?',
        'Name two ways to protect a well.',
      ],
    },
  ],
};

const WIND: Lesson = {
  title: 'Why the Wind Blows',
  items: [
    {
      text: 'Wind is air on the move. We cannot see it, but we can see what it does: it bends the grass, fills a sail and piles sand into dunes. All of that pushing begins with the sun, which warms some places more than others.',
    },
    { heading: 'A day at the coast' },
    {
      text: 'In the morning the land warms faster than the sea. The air over the land becomes lighter and rises, and cooler air flows in from the sea to take its place. People on the beach feel this as a sea breeze.',
    },
    {
      text: 'After sunset the land cools quickly while the sea stays warm. Now the air rises over the water, and the breeze turns round. Fishing boats with sails have long used this: they leave before dawn on the land breeze and come home in the afternoon on the sea breeze.',
    },
    { heading: 'Naming a wind' },
    {
      text: 'A wind is named after the direction that it comes from. A north wind blows from the north towards the south. A wind vane shows this by pointing into the wind, because the air pushes its wide tail harder than its narrow tip.',
    },
    {
      text: 'To make a simple wind sock, tie a strip of light cloth to a stick and stand it away from walls and trees. The higher the cloth lifts, the stronger the wind is.',
    },
    { heading: 'Questions' },
    {
      list: [
        'Which way does the breeze blow on a beach at midnight?',
        'Smoke drifts to the east. What is the wind called?',
        'Why should a wind sock stand away from walls?',
      ],
    },
  ],
};

const DIARY: Lesson = {
  title: 'Keeping a Weather Diary',
  items: [
    {
      text: 'Memory is a poor record. We remember the great storm and forget the twenty quiet days around it. To learn what the weather really does, we measure it in the same place, at the same time, every day.',
    },
    { heading: 'What to measure' },
    {
      text: 'A thermometer must hang in the shade, or it will show the heat of the sun on the glass and not the temperature of the air. A rain gauge must stand in the open. You can make one from a bottle with straight sides and a ruler. Read it each morning and then empty it.',
    },
    {
      table: [
        ['Day', 'Temperature', 'Rain'],
        ['Monday', '27 °C', '0 mm'],
        ['Tuesday', '29 °C', '0 mm'],
        ['Wednesday', '22 °C', '14 mm'],
        ['Thursday', '24 °C', '3 mm'],
      ],
    },
    { heading: 'Weather and climate' },
    {
      text: 'One page of the diary tells you the weather. Thirty years of pages tell you the climate, which is the weather that a place usually has in each season. A farmer uses the climate to choose what to grow, and the weather to choose the day for sowing it.',
    },
    { heading: 'Questions' },
    {
      list: [
        'How much rain fell in the four days?',
        'What happened to the temperature when it rained?',
        'Why must the readings be taken at the same time each day?',
      ],
    },
  ],
};

export const UNITS: readonly Unit[] = [
  {
    title: 'Water on the Move',
    opening:
      'Water never stays in one place for long. In this unit you will follow it from the ground to the sky and back, and find out how it reaches a well.',
    colour: 0x1b6ca8,
    lessons: [PUDDLES, CLOUDS, WELLS],
  },
  {
    title: 'Watching the Sky',
    opening:
      'The weather changes from hour to hour, but not by chance. In this unit you will learn what moves the air, and keep records as a scientist does.',
    colour: 0xb5541c,
    lessons: [WIND, DIARY],
  },
];

export const GLOSSARY: readonly string[] = [
  'Climate: the weather that a place usually has in each season.',
  'Condensation: the change from a gas to a liquid.',
  'Evaporation: the change from a liquid to a gas.',
  'Groundwater: water that fills the gaps in soil and rock.',
  'Water table: the top of the groundwater.',
  'Water vapour: water as a gas, which cannot be seen.',
];
