import{f as $}from"./chunk-AMJCUDM2.js";import{e as s,g as m,o as c}from"./chunk-GSPBV3IH.js";function p({key:t,at:r,title:e,summary:o,outcome:n},l){return s`
<a href=${l} data-subject=${t} @click=${()=>c.remember("last-opened",t)}>
<strong>${$(r)}</strong>
<bdi>${n}</bdi>
<small class="muted">${e} · ${o}</small>
</a>`}function h(){let t=`a[data-subject="${c.recall("last-opened")}"]`;return c.remember("last-opened",null),()=>document.querySelector(t)}function k(t,r,e,o,n){let l=i=>{var a;t.choose({[r]:i===1?"":String(i)}),t.app.announce(`Page ${i} of ${o}`),(a=document.getElementById(`${r}-title`))==null||a.focus(),n==null||n()},u=s`
<div class="pager">
<button ?disabled=${e===1} @click=${()=>l(e-1)}>Newer</button>
<span>Page ${e} of ${o}</span>
<button ?disabled=${e===o} @click=${()=>l(e+1)}>Older</button>
</div>`;return o>1?u:m}export{p as a,h as b,k as c};
