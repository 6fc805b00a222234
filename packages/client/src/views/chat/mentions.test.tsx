import { fireEvent, screen } from '@testing-library/preact'
import { expect, test } from 'vitest'
import { showChat } from '../../testing/scene.tsx'

async function showList(value: string) {
  const scene = await showChat()
  scene.host.handlers.files = () => ['src/a.txt', 'a.txt'].map((path) => ({ path, kind: 'file' }))
  fireEvent.input(scene.composer, { target: { value } })
  await screen.findAllByRole('option')
  const press = (key: string) => fireEvent.keyDown(scene.composer, { key })
  return { ...scene, press, asked: () => scene.host.requests('ask').map(({ question }) => question.text) }
}

test('one Enter sends a question that ends in a whole mention', async () => {
  const { press, asked } = await showList('Read @a.txt')
  press('Enter')
  await expect.poll(asked).toEqual(['Read @a.txt'])
})

test('another file can still be picked, and its name comes before its folder', async () => {
  const { press, composer } = await showList('Read @a.txt')
  expect(screen.getByTitle('src/a.txt').firstChild?.textContent).toBe('a.txt')
  press('ArrowDown')
  press('Enter')
  expect(composer.value).toBe('Read @src/a.txt ')
})

test('Enter picks nothing from a list that the typing has left behind', async () => {
  const { press, composer, asked } = await showList('Read @')
  fireEvent.input(composer, { target: { value: 'Read @b.md' } })
  press('Enter')
  await expect.poll(asked).toEqual(['Read @b.md'])
})
