import { useShippedAssets } from '../../server/app/assets.ts';

useShippedAssets();
