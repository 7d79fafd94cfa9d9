#include "gfx/handles.hpp"

#include <SDL_render.h>

namespace marchland::gfx {

void Release::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void Release::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void Release::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void Release::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

} // namespace marchland::gfx
