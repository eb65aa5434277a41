import { useEffect } from 'react';

const SIZE = 64;
const RADIUS = 22;
const CENTRE = SIZE - RADIUS;

/** Puts the count on the tab's icon, which is all that shows of a pinned tab. */
export function IconCount({ count }: { count: number }): null {
  const label = count > 9 ? '9+' : String(count);
  useEffect(() => {
    const link = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (!link) return;
    const { href, type } = link;
    const icon = new Image();
    icon.onload = () => Object.assign(link, { type: 'image/png', href: draw(icon, label, link) });
    icon.src = href;
    return () => {
      icon.onload = null;
      Object.assign(link, { type, href });
    };
  }, [label]);
  return null;
}

function draw(icon: HTMLImageElement, label: string, probe: HTMLElement): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d');
  if (!pen) return icon.src;
  const disc = (radius: number): void => {
    pen.beginPath();
    pen.arc(CENTRE, CENTRE, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  // A canvas cannot read a token, so an element resolves it.
  const colour = (token: string): string => {
    probe.style.color = `var(${token})`;
    return getComputedStyle(probe).color;
  };

  pen.drawImage(icon, 0, 0, SIZE - 8, SIZE - 8);
  pen.globalCompositeOperation = 'destination-out';
  disc(RADIUS + 4);
  pen.globalCompositeOperation = 'source-over';
  pen.fillStyle = colour('--color-danger-line');
  disc(RADIUS);
  pen.fillStyle = colour('--color-on-primary');
  pen.font = `bold ${label.length > 1 ? 28 : 38}px ${getComputedStyle(document.body).fontFamily}`;
  pen.textAlign = 'center';
  pen.fillText(label, CENTRE, CENTRE + pen.measureText(label).actualBoundingBoxAscent / 2);
  return canvas.toDataURL();
}
